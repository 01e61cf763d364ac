#pragma once

#include "core/workspace/workspace.h"

// The notes that are being signed off together.

namespace fcm {

/// A note of the sample has the hash of its masked text.
void add_to_batch(Workspace& workspace, NoteKey key, const std::optional<std::string>& drawn_hash);
void clear_batch(Workspace& workspace);

std::vector<NoteKey> batch_notes(Workspace& workspace);
std::map<NoteKey, std::string> load_sample(Workspace& workspace);

} // namespace fcm
