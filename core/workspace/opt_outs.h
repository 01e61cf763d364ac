#pragma once

#include "core/workspace/notes.h"
#include "core/workspace/people.h"

#include <unordered_set>

namespace fcm {

/// Patients whose notes must not be used. An id matches at every hospital and from every authority: leaving out one
/// patient too many is the lesser harm.
class OptOuts {
public:
    explicit OptOuts(Workspace& workspace);
    /// A list of the caller's own, as patient_key gives them.
    explicit OptOuts(std::unordered_set<std::string> keys) : keys_(std::move(keys)) {}

    [[nodiscard]] bool covers(const StoredNote& stored) const {
        return stored.is_person_opted_out || !keys_in(stored).empty();
    }
    /// The listed ids, as patient_key gives them, that the note's record has. For a note without a patient id, such as
    /// a letter, also those in its text and its file's name, and there the listed patients' other ids too.
    [[nodiscard]] std::vector<std::string> keys_in(const StoredNote& stored) const;
    [[nodiscard]] std::size_t size() const { return keys_.size(); }
    [[nodiscard]] std::size_t hashed_size() const { return hashed_.size(); }

private:
    std::unordered_set<std::string> keys_;
    std::unordered_set<std::string> hashed_; ///< Every id that the listed patients are known to have
    std::optional<IdHasher> hasher_;
};

/// Both return how many ids were not so already. Call apply_opt_outs afterwards, and refresh the notes' statuses.
std::int64_t add_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids);
std::int64_t remove_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids);

/// Leaves out every record of each person who has a listed id in any of them. After an import, `first_new` spares a
/// look at the earlier notes.
void apply_opt_outs(Workspace& workspace, NoteKey first_new = 0);

} // namespace fcm
