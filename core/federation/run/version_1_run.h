#pragma once

#include "core/federation/run/run_result.h"

namespace fcm {

/// Completes a run that release 0.1.0 saved. `plan` is its plan as stored, with a field for each release's noise.
void upgrade_version_1(RunResult& run, const nlohmann::ordered_json& plan);

/// Rewrites score histograms that have the 12 plain bins of release 0.1.0. Others stay as they are.
void upgrade_version_1(std::vector<double>& histograms, std::int64_t labels);

} // namespace fcm
