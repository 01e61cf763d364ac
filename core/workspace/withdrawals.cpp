#include "core/workspace/withdrawals.h"

#include "core/base/digest.h"
#include "core/workspace/deletion.h"
#include "core/workspace/search_index.h"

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

std::string Withdrawals::order_hash(const Note& note) const {
    return note.order.empty() ? "" : to_hex(short_digest({"order", note.order}, secret_));
}

std::vector<std::string> Withdrawals::order_hashes_of(const Note& note) const {
    return note.order.empty() ? std::vector<std::string>()
                              : hashes_of({.note_id = note.order,
                                           .patient_id = note.patient_id,
                                           .hospital = note.hospital,
                                           .subject = note.subject},
                                          "order");
}

bool Withdrawals::is_known(std::string_view hash) const {
    return workspace_->integer("SELECT 1 FROM withdrawn WHERE hash = ?", Blob{hash}).has_value();
}

bool Withdrawals::refuses(const Note& note, std::string_view content_hash) const {
    const auto is_overtaken = [&](const std::string& hash) {
        return workspace_->integer("SELECT 1 FROM withdrawn WHERE hash = ? AND until > ?", Blob{hash}, note.issued)
            .has_value();
    };
    return has_earlier_ && !note.note_id.empty() &&
           (std::ranges::any_of(order_hashes_of(note), is_overtaken) ||
            is_known(short_digest({content_hash}, secret_)) ||
            std::ranges::any_of(hashes_of(note, {}), std::bind_front(&Withdrawals::is_known, this)));
}

std::vector<NoteKey> Withdrawals::notes_like(const Note& note) const {
    const nlohmann::json keys = hasher_.hashed(subject_of(note)).ids | std::views::transform(&PatientId::value) |
                                std::ranges::to<std::vector>();
    // The tests of one specimen share its number, so a note's id decides only where one of the two has no order.
    return workspace_->integers("SELECT id FROM notes WHERE subject IS NULL AND ?3 = '[]' AND note_id = ?1 AND (?4 = "
                                "'' OR order_hash IN ('', ?4))"
                                " AND hospital = (SELECT id FROM hospitals WHERE folded_name = ?2)"
                                " UNION SELECT id FROM notes WHERE subject IN"
                                " (SELECT subject FROM subject_ids WHERE key IN (SELECT value FROM json_each(?3)))"
                                " AND iif('' IN (?4, order_hash), note_id = ?1, order_hash = ?4)"
                                " AND hospital = (SELECT id FROM hospitals WHERE folded_name = ?2)",
                                note.note_id, folded_name(note.hospital), keys.dump(), order_hash(note));
}

std::int64_t Withdrawals::carry_out(std::int64_t import, const std::function<bool(NoteKey)>& is_in_import) {
    const auto remember = [&](const std::string& hash) {
        return workspace_->run("INSERT OR IGNORE INTO withdrawn VALUES (?, ?, '')", Blob{hash}, import);
    };
    std::int64_t removed = 0;
    for (const auto& [note, occasion] : pending_) {
        // Once only, or an old correction that is imported again would take out a newer one.
        if (std::ranges::fold_left(hashes_of(note, occasion) | std::views::transform(remember), 0, std::plus()) == 0) {
            continue;
        }
        for (const auto& hash : order_hashes_of(note)) {
            workspace_->run("INSERT OR IGNORE INTO withdrawn VALUES (?, ?, ?)", Blob{hash}, import, note.issued);
        }
        for (const NoteKey key : notes_like(note) | std::views::filter(std::not_fn(is_in_import))) {
            if (auto row = workspace_->query("SELECT content_hash FROM notes WHERE id = ?", key); row.next()) {
                remember(short_digest({row.view(0)}, secret_));
            }
            remove_from_search_index(*workspace_, key);
            removed += delete_note(*workspace_, key) ? 1 : 0;
        }
    }
    return removed;
}

} // namespace fcm
