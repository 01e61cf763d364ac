#pragma once

#include "core/records/note_reader.h"
#include "core/workflows/opening/project.h"

namespace fcm {

enum class ExportFormat : std::uint8_t { csv, jsonl, zip };
inline constexpr auto export_format_names = std::to_array<std::string_view>({"csv", "jsonl", "zip"});

struct ExportRequest {
    std::filesystem::path file;
    std::optional<ExportFormat> format; ///< By default, from the file's ending
    int level = 1;
    /// Also notes that are not approved for this level. Those that are held back,
    /// opted out or in another language never leave.
    bool includes_unapproved = false;
    bool shifts_dates = false;
    DateOrder date_order = DateOrder::detect;
    bool uses_surrogates = false;
    bool keeps_labels = true;
    std::string hospital; ///< Empty for all
};

struct ExportReport {
    std::int64_t exported = 0;
    std::int64_t unapproved_included = 0;
    /// By NoteStatus. An approved note is left out of a level below the one that it was approved at.
    std::array<std::int64_t, note_status_names.size()> left_out{};
    std::int64_t restricted = 0; ///< Of those held back
    std::string sha256;          ///< Of the notes' file
};

/// Puts hospitals' uids in place of their names, so that renaming one changes no pseudonym and no date shift.
void use_permanent_names(Note& note, const std::map<std::string, std::string>& uids);

/// Writes the whole file or, as when no note may leave, throws Error and writes nothing.
ExportReport export_notes(Project& project, const ExportRequest& request, const Progress& progress = {});

/// "12 not yet approved, 1 held back", or empty.
std::string describe_left_out(const ExportReport& report);

} // namespace fcm
