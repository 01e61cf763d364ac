#pragma once

#include "core/base/progress.h"
#include "core/base/text_reader.h"
#include "core/records/note.h"

#include <filesystem>
#include <functional>
#include <map>
#include <set>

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

/// The user's word on a file's encoding.
struct EncodingChoice {
    std::string name = "UTF-8";
    bool overrules = false; ///< What the file declares

    /// `declared` may be empty.
    [[nodiscard]] Encoding given(const std::string& declared = {}) const {
        return overrules || declared.empty() ? Encoding{name} : Encoding{declared, true};
    }
};

struct ReadOptions {
    /// Overrides the columns that are recognised by name.
    ColumnMapping columns;
    DateOrder date_order = DateOrder::detect;
    /// Of text that does not declare its own, as QStringDecoder names it.
    std::string encoding = "UTF-8";
    /// False for callers that never look at Note::date, so that an ambiguous one does not stop them.
    bool read_dates = true;
    bool reads_clear_dates = false; ///< Without `read_dates`: those that have only one reading are read all the same
    /// In place of `encoding`, by a file's name in messages, or by the end of its path.
    std::map<std::string, EncodingChoice, std::less<>> file_encodings;
    std::set<std::string> left_out; ///< Files, by their names in messages

    [[nodiscard]] EncodingChoice encoding_of(std::string_view file) const;
};

/// A file, row or attachment that holds no readable note.
struct Skipped {
    std::string origin;
    std::string reason;
};

/// A record's word that a note, which may have been imported before, no longer stands.
struct Withdrawal {
    Note note; ///< Only its id, hospital and subject
    /// Empty if it is for good. An order's id is used again for the right result, so this then names the message.
    std::string occasion;
};

class CodedCharts;

struct NoteSink {
    std::function<void(Note&&)> note;
    std::function<void(Skipped&&)> skipped;
    std::function<void(Withdrawal&&)> withdrawn;
    /// A record's word that all the ids of its subject are one patient's. It has no text.
    std::function<void(Note&&)> merged;
    /// Gets the coded facts, if it is given. They are whole once the reading has ended.
    CodedCharts* charts = nullptr;
    /// Whether a note's identifiers are to include its patient's name from a table in any of the files.
    bool wants_listed_names = false;
};

/// Streams the notes of files, folders and archives, in order. Bad input throws an Error that names
/// the file, the row and the cause.
void read_notes(const std::vector<std::filesystem::path>& paths, const ReadOptions& options, const NoteSink& sink,
                const Progress& progress = {});

/// A file whose bytes are not text in the encoding that it was read with.
struct UndecodedFile {
    std::string name;
    std::string sample;
    bool was_declared = false;
};

/// What an import would find.
struct ImportSurvey {
    std::int64_t notes = 0;
    std::int64_t people = 0;
    std::int64_t notes_without_id = 0;
    std::int64_t facts = 0;
    std::int64_t letters = 0; ///< Files that are not opened for this, and are not among the notes
    std::vector<UndecodedFile> undecoded;
};

/// As read_notes, but it goes on after a file in another encoding. `hospital`, unless empty, is that of every note.
ImportSurvey survey_notes(const std::vector<std::filesystem::path>& paths, ReadOptions options,
                          const std::string& hospital, const Progress& progress = {});

/// The top of a table, for the user to map its columns.
struct TablePreview {
    std::string file;
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> rows;
    ColumnMapping recognised;
    bool has_facts = false; ///< It is a table of coded facts, and none of the tables has notes
};

/// Previews the first table (CSV, JSON Lines, workbook, Parquet) among the paths, if there is one.
std::optional<TablePreview> preview_table(const std::vector<std::filesystem::path>& paths, const ReadOptions& options,
                                          std::size_t max_rows = 20);

} // namespace fcm
