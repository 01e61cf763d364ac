#include "core/workspace/search_index.h"

namespace fcm {
namespace {

NoteKey last_indexed(Workspace& workspace) {
    return workspace.integer("SELECT value FROM settings WHERE key = 'searchable_until'").value_or(0);
}

void set_last_indexed(Workspace& workspace, NoteKey key) {
    workspace.run("UPDATE settings SET value = ? WHERE key = 'searchable_until'", key);
}

NoteKey last_note(Workspace& workspace) { return workspace.integer("SELECT max(id) FROM notes").value_or(0); }

} // namespace

void update_search_index(Workspace& workspace, const Progress& progress) {
    constexpr NoteKey step = 4096;
    if (last_indexed(workspace) >= last_note(workspace)) {
        return;
    }
    Transaction transaction(workspace);
    // It is written in far fewer pieces with a larger buffer.
    workspace.run("INSERT INTO search (search, rank) VALUES ('hashsize', 67108864)");
    const NoteKey first = last_indexed(workspace);
    const NoteKey last = std::max(first, last_note(workspace));
    for (NoteKey done = first; done < last; done += step) {
        progress.report("Indexing for search", static_cast<double>(done - first) / static_cast<double>(last - first));
        workspace.run("INSERT INTO search (rowid, text) SELECT id, text FROM texts WHERE id > ?1 AND id <= ?1 + ?2",
                      done, step);
    }
    set_last_indexed(workspace, last);
    transaction.commit();
}

void remove_from_search_index(Workspace& workspace, NoteKey key) {
    if (key <= last_indexed(workspace)) {
        workspace.run("INSERT INTO search (search, rowid, text) SELECT 'delete', id, text FROM texts WHERE id = ?",
                      key);
    }
}

void empty_search_index(Workspace& workspace) {
    workspace.run("INSERT INTO search (search) VALUES ('delete-all')");
    set_last_indexed(workspace, 0);
}

} // namespace fcm
