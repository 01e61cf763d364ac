#pragma once

#include "core/base/encryption/key_slots.h"
#include "core/base/progress.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// Writes a consistent copy that only its owner can read, while others may have the workspace open, and logs it. It
/// never replaces a file, and leaves none behind if it fails, as it does for damage on any page.
void back_up(Workspace& workspace, const std::filesystem::path& file, const Progress& progress = {});

class OutputFile;

/// Writes the whole file, inside a transaction that has changed nothing yet. With `slots`, whose key must be held, the
/// copy is encrypted.
void copy_pages(Database& database, const std::optional<KeySlots>& slots, OutputFile& copy, std::string_view stage,
                const Progress& progress);

} // namespace fcm
