#pragma once

#include "core/federation/run/run_result.h"

namespace fcm {

/// Completes a run that release 0.1.0 saved. `plan` is its plan as stored, with a field for each release's noise.
void upgrade_version_1(RunResult& run, const nlohmann::ordered_json& plan);

} // namespace fcm
