#pragma once

#include "core/workspace/workspace.h"

#include <nlohmann/json.hpp>

namespace fcm {

/// Appends to the hash-chained log, inside the caller's transaction if there is one. `details` never holds note text
/// or a patient's id.
void record_event(Workspace& workspace, std::string_view event, const nlohmann::json& details);

} // namespace fcm
