#pragma once

#include "core/records/note_reader.h"
#include "core/workspace/people.h"

namespace fcm {

/// What one import says of the notes of others: a cancellation may come months after its document, or before it.
class Withdrawals {
public:
    explicit Withdrawals(Workspace& workspace);

    void add(Withdrawal withdrawal) { pending_.push_back(std::move(withdrawal)); }
    /// By which a stored note's order is known. Empty if it has none.
    [[nodiscard]] std::string order_hash(const Note& note) const;
    /// Whether an earlier import withdrew this note.
    [[nodiscard]] bool refuses(const Note& note, std::string_view content_hash) const;
    /// Removes the notes that no longer stand, but for those that the import itself has. Returns their number.
    std::int64_t carry_out(std::int64_t import, const std::function<bool(NoteKey)>& is_in_import);

private:
    /// One for each of the patient's ids.
    [[nodiscard]] std::vector<std::string> hashes_of(const Note& note, std::string_view occasion) const;
    [[nodiscard]] std::vector<std::string> order_hashes_of(const Note& note) const;
    [[nodiscard]] bool is_known(std::string_view hash) const;
    [[nodiscard]] std::vector<NoteKey> notes_like(const Note& note) const;

    Workspace* workspace_;
    std::string secret_;
    IdHasher hasher_;
    bool has_earlier_;
    std::vector<Withdrawal> pending_;
};

} // namespace fcm
