#pragma once

#include "core/base/progress.h"
#include "core/workspace/workspace.h"

// Indexing takes as long as the rest of an import, and only the window searches. So notes are indexed when a search
// first needs them, and a workspace that scripts alone use never pays for it.

namespace fcm {

/// Adds the notes that it lacks.
void update_search_index(Workspace& workspace, const Progress& progress = {});
/// Before the note itself is deleted.
void remove_from_search_index(Workspace& workspace, NoteKey key);
/// Unlike removing, this leaves no trace of any word.
void empty_search_index(Workspace& workspace);

} // namespace fcm
