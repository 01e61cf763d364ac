#pragma once

#include "core/federation/shares.h"
#include "core/federation/study/privacy_plan.h"
#include "core/workflows/trials/record_scan.h"
#include "core/workspace/confirmations.h"

// Who answers a count or a table on this computer, and with what share of each patient.
namespace fcm {

struct QuestionPayers {
    std::vector<std::string> hospitals;
    std::vector<std::pair<std::string, std::string>> refused; ///< Each with the reason that its ledger gives
};

/// Of the `names`, or of all that have records. With a `plan`, only those whose ledgers allow it. Throws Error if that
/// leaves none.
QuestionPayers choose_payers(Workspace& workspace, const std::vector<std::string>& names, const PrivacyPlan* plan);

/// What ε is to cover reads only those hospitals' records, and nothing that is drawn from other patients.
ScreenScope private_scope(std::vector<std::string> hospitals, int level);

/// Throws Error if there are `shared_ids`, and nobody has said whether each is one person.
void require_settled_ids(Workspace& workspace, std::int64_t shared_ids);

/// A person counts once, at the first of their hospitals. People who may be one, by their id, count once between them.
template <typename Patient>
Shares shares_of(Workspace& workspace, const std::vector<Patient>& patients) {
    Shares shares(shared_ids(workspace));
    for (const ScannedPatient& patient : patients) {
        if (!patient.is_opted_out) {
            shares.add_part(patient.person);
        }
    }
    return shares;
}

} // namespace fcm
