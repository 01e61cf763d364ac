#include "core/workspace/batch.h"

namespace fcm {

void add_to_batch(Workspace& workspace, NoteKey key, const std::optional<std::string>& drawn_hash) {
    workspace.run("INSERT INTO batch VALUES (?, ?)", key, drawn_hash);
}

void clear_batch(Workspace& workspace) { workspace.run("DELETE FROM batch"); }

std::vector<NoteKey> batch_notes(Workspace& workspace) { return workspace.integers("SELECT note FROM batch"); }

std::map<NoteKey, std::string> load_sample(Workspace& workspace) {
    std::map<NoteKey, std::string> sample;
    for (auto rows = workspace.query("SELECT note, drawn_hash FROM batch WHERE drawn_hash IS NOT NULL"); rows.next();) {
        sample.emplace(rows.integer(0), rows.text(1));
    }
    return sample;
}

} // namespace fcm
