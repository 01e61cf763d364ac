#pragma once

#include "core/context/profiler.h"
#include "core/workflows/opening/project.h"

#include <nlohmann/json_fwd.hpp>

namespace fcm {

/// Exact profiles of the notes that are not opted out.
Profiles profile_hospitals(Project& project, const Progress& progress = {});

/// What `profile --json` prints.
nlohmann::ordered_json profile_json(const Profiles& profiles, double context_alpha);

} // namespace fcm
