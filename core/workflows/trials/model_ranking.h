#pragma once

#include "core/workflows/trials/candidates.h"

namespace fcm {

/// The newest saved run that predicts eligibility for the trial.
std::optional<std::int64_t> latest_eligibility_run(Workspace& workspace, std::string_view trial_name);

/// Gives each patient the mean of the model's scores for their notes. Throws Error unless the run predicts the trial.
void score_with_model(Project& project, std::int64_t run, std::string_view trial_name, Screening& screening,
                      const Progress& progress = {});

/// The highest first, and those without a score last.
inline bool has_higher_model_score(const ScreenedPatient& one, const ScreenedPatient& other) {
    return one.model_score > other.model_score;
}

} // namespace fcm
