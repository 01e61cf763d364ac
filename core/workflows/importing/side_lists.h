#pragma once

#include "core/workflows/opening/project.h"
#include "core/workspace/label_rows.h"

// Files that say something of notes that the workspace has: labels, and patients who opted out.

namespace fcm {

/// Joins labels on note or patient, at one hospital or, if that is empty, at all.
LabelReport attach_labels(Workspace& workspace, const std::filesystem::path& file, const ReadOptions& reading,
                          std::string_view hospital);

enum class Consent : bool { opted_out, opted_in };

struct OptOutReport {
    std::int64_t changed = 0;  ///< Ids
    std::int64_t patients = 0; ///< Ids on the list now, with notes here or not
    std::int64_t notes = 0;    ///< Left out now
    std::int64_t images = 0;
    std::int64_t rows = 0;
    std::vector<std::size_t> unmatched_rows; ///< Those of nobody in the workspace
};

/// Throws Error, and changes nothing, if a row is more than an id.
OptOutReport change_opt_outs(Project& project, const PatientList& list, Consent consent, const Progress& progress = {});

} // namespace fcm
