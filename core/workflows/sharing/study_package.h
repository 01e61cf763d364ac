#pragma once

#include "core/federation/run/run_result.h"
#include "core/workflows/opening/project.h"

// A study as one zip that may leave the hospital.

namespace fcm {

struct ShareRequest {
    /// The subject is this real run, or else this study, or else the latest real run, or else the default study.
    std::optional<std::int64_t> run;
    std::optional<Study> study;
};

struct SharedStudy {
    Study study; ///< Never `real`: spending budget is the reader's own decision
    /// Of a real run with privacy. It lacks the model, and this computer's timings, which ε does not cover.
    std::optional<RunResult> results;
    std::string created;
    bool is_synthetic = false;
    std::string report_pdf;
};

/// Writes the settings, the shareable report, and whatever results and figures were paid for, and logs it.
SharedStudy share_study(Project& project, const ShareRequest& request, const std::filesystem::path& file,
                        const Progress& progress = {});

/// Needs no workspace. Throws Error, naming the file, if it is not a shared study or was altered.
SharedStudy open_shared_study(const std::filesystem::path& file);

/// The settings in a study file, or in a shared study's zip.
Study read_study(const std::filesystem::path& file);

} // namespace fcm
