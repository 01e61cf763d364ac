#pragma once

#include "core/records/note.h"
#include "core/workspace/workspace.h"

#include <unordered_set>

namespace fcm {

/// Patients whose notes must not be used. An id matches at every hospital, in any letter case, and without the
/// leading zeros that a spreadsheet drops: leaving out one patient too many is the lesser harm.
class OptOuts {
public:
    explicit OptOuts(Workspace& workspace);

    /// By the patient id, or any other id in the note's record.
    [[nodiscard]] bool covers(const Note& note) const;
    [[nodiscard]] std::size_t size() const { return patients_.size(); }

private:
    std::unordered_set<std::string> patients_;
};

/// Both return how many patients were not so already. Notes' statuses must be refreshed afterwards.
std::int64_t add_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids);
std::int64_t remove_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids);

} // namespace fcm
