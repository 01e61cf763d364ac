#pragma once

#include "core/records/note_reader.h"
#include "core/workflows/project.h"

// Files that say something of notes that the workspace has: labels, and patients who opted out.

namespace fcm {

/// Joins labels on note or patient, at one hospital or, if that is empty, at all. Returns how many notes matched.
std::int64_t attach_labels(Workspace& workspace, const std::filesystem::path& file, const ReadOptions& reading,
                           std::string_view hospital);

enum class Consent : bool { opted_out, opted_in };

struct OptOutReport {
    std::int64_t changed = 0;  ///< Patients
    std::int64_t patients = 0; ///< On the list now, with notes here or not
    std::int64_t notes = 0;    ///< Left out now
    std::int64_t images = 0;
};

OptOutReport change_opt_outs(Project& project, const std::vector<std::string>& patient_ids, Consent consent,
                             const Progress& progress = {});

} // namespace fcm
