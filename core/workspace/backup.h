#pragma once

#include "core/workspace/workspace.h"

namespace fcm {

/// Writes a consistent copy that only its owner can read, while others may have the workspace open, and logs it. It
/// never replaces a file, and leaves none behind if it fails.
void back_up(Workspace& workspace, const std::filesystem::path& file);

} // namespace fcm
