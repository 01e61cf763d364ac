#pragma once

#include "core/workspace/workspace.h"

#include <set>

// The steps of an erasure, each inside the caller's transaction but the last.

namespace fcm {

/// Whether it was there.
bool delete_note(Workspace& workspace, NoteKey key);
void delete_image(Workspace& workspace, std::int64_t key);
void delete_run(Workspace& workspace, std::int64_t key);
void delete_import(Workspace& workspace, std::int64_t key);

/// Those of which no note is left. A file that held one patient's notes alone is often named after them.
void forget_file_names(Workspace& workspace, const std::set<std::string>& files);

/// The names and ids of a patient with coded facts, and the imports that those are of.
class ChartTraces {
public:
    ChartTraces(Workspace& workspace, std::span<const std::int64_t> charts);

    /// Facts do not record their file, so a file's name goes if it was theirs alone, or has a word of theirs.
    void forget(Workspace& workspace) const;

private:
    std::set<std::int64_t> imports_;
    std::set<std::string> words_;
};

/// secure_delete clears what is deleted, but not the copies that a row leaves behind when pages are rebalanced.
void ask_for_rewriting(Workspace& workspace);
void rewrite_if_asked(Workspace& workspace);

} // namespace fcm
