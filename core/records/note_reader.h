#pragma once

#include "core/base/progress.h"
#include "core/records/note.h"

#include <filesystem>
#include <functional>
#include <map>

namespace fcm {

/// What a column of a table can hold.
enum class Field : std::uint8_t {
    text,
    note_id,
    patient_id,
    hospital,
    date,
    labels,
    line_number, ///< Of a note that is split over numbered rows
    patient_name,
    sex,
    age,
    path, ///< Of an image
};

/// Field to column name. An empty name means that no column holds the field.
using ColumnMapping = std::map<Field, std::string>;

enum class DateOrder : std::uint8_t { detect, day_first, month_first };

struct ReadOptions {
    /// Overrides the columns that are recognised by name.
    ColumnMapping columns;
    DateOrder date_order = DateOrder::detect;
    /// Of text files without a byte order mark, as QStringDecoder names it.
    std::string encoding = "UTF-8";
    /// False for callers that never look at Note::date, so that an ambiguous one does not stop them.
    bool read_dates = true;
};

/// A file, row or attachment that holds no readable note.
struct Skipped {
    std::string origin;
    std::string reason;
};

struct NoteSink {
    std::function<void(Note&&)> note;
    std::function<void(Skipped&&)> skipped;
};

/// Streams the notes of files, folders and archives, in order. Bad input throws an Error that names
/// the file, the row and the cause.
void read_notes(const std::vector<std::filesystem::path>& paths, const ReadOptions& options, const NoteSink& sink,
                const Progress& progress = {});

/// The top of a table, for the user to map its columns.
struct TablePreview {
    std::string file;
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> rows;
    ColumnMapping recognised;
};

/// Previews the first table (CSV, JSON Lines, workbook) among the paths, if there is one.
std::optional<TablePreview> preview_table(const std::vector<std::filesystem::path>& paths, const ReadOptions& options,
                                          std::size_t max_rows = 20);

} // namespace fcm
