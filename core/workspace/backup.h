#pragma once

#include "core/base/progress.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// Writes a consistent copy that only its owner can read, while others may have the workspace open, and logs it. It
/// never replaces a file, and leaves none behind if it fails, as it does for damage on any page.
void back_up(Workspace& workspace, const std::filesystem::path& file, const Progress& progress = {});

} // namespace fcm
