#include "core/workspace/withdrawals.h"

#include "core/base/digest.h"

namespace fcm {

Withdrawals::Withdrawals(Workspace& workspace)
    : workspace_(&workspace), secret_(workspace.pseudonym_key()), hasher_(workspace),
      has_earlier_(workspace.integer("SELECT 1 FROM withdrawn").has_value()) {}

std::vector<std::string> Withdrawals::hashes_of(const Note& note, std::string_view occasion) const {
    auto ids = subject_of(note).ids;
    ids.resize(std::max<std::size_t>(ids.size(), 1));
    const auto hash = [&](const PatientId& id) {
        return short_digest({"withdrawn", folded_name(note.hospital), note.note_id, patient_key(id.value), occasion},
                            secret_);
    };
    return ids | std::views::transform(hash) | std::ranges::to<std::vector>();
}

bool Withdrawals::is_known(std::string_view hash) const {
    return workspace_->integer("SELECT 1 FROM withdrawn WHERE hash = ?", Blob{hash}).has_value();
}

bool Withdrawals::refuses(const Note& note, std::string_view content_hash) const {
    return has_earlier_ && !note.note_id.empty() &&
           (is_known(short_digest({content_hash}, secret_)) ||
            std::ranges::any_of(hashes_of(note, {}), std::bind_front(&Withdrawals::is_known, this)));
}

std::vector<NoteKey> Withdrawals::notes_like(const Note& note) const {
    const nlohmann::json keys = hasher_.hashed(subject_of(note)).ids | std::views::transform(&PatientId::value) |
                                std::ranges::to<std::vector>();
    return workspace_->integers(
        "SELECT id FROM notes WHERE note_id = ?1 AND hospital = (SELECT id FROM hospitals WHERE folded_name = ?2) AND"
        " iif(?3 = '[]', subject IS NULL, subject IN (SELECT subject FROM subject_ids WHERE key IN (SELECT value FROM "
        "json_each(?3))))",
        note.note_id, folded_name(note.hospital), keys.dump());
}

std::int64_t Withdrawals::carry_out(std::int64_t import, const std::function<bool(NoteKey)>& is_in_import) {
    const auto remember = [&](const std::string& hash) {
        return workspace_->run("INSERT OR IGNORE INTO withdrawn VALUES (?, ?)", Blob{hash}, import);
    };
    std::int64_t removed = 0;
    for (const auto& [note, occasion] : pending_) {
        // Once only, or an old correction that is imported again would take out a newer one.
        if (std::ranges::fold_left(hashes_of(note, occasion) | std::views::transform(remember), 0, std::plus()) == 0) {
            continue;
        }
        for (const NoteKey key : notes_like(note) | std::views::filter(std::not_fn(is_in_import))) {
            if (auto row = workspace_->query("SELECT content_hash FROM notes WHERE id = ?", key); row.next()) {
                remember(short_digest({row.view(0)}, secret_));
            }
            workspace_->run(
                "INSERT INTO search (search, rowid, text) SELECT 'delete', id, text FROM texts WHERE id = ?", key);
            workspace_->run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM notes WHERE id = ?)",
                            key);
            removed += workspace_->run("DELETE FROM notes WHERE id = ?", key);
        }
    }
    return removed;
}

} // namespace fcm
