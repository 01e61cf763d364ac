#include "core/workflows/cohorts/question_payers.h"

#include "core/privacy/payment.h"
#include "core/workspace/accounts.h"
#include "core/workspace/catalogue.h"

namespace fcm {

QuestionPayers choose_payers(Workspace& workspace, const std::vector<std::string>& names, const PrivacyPlan* plan) {
    std::set<std::int64_t> keys;
    for (const auto& name : names) {
        keys.insert(find_hospital(workspace, name));
    }
    if (names.empty()) {
        keys.insert_range(list_screened_hospitals(workspace) | std::views::transform(&HospitalRecord::key));
    }
    if (keys.empty()) {
        throw Error("There are no notes or coded facts to count in. Import some first.");
    }
    QuestionPayers payers;
    for (const Account& account : list_accounts(workspace)) {
        if (!keys.contains(account.key)) {
            continue;
        }
        if (auto cause = plan != nullptr ? refusal(account, charge_for(plan->releases, plan->delta)) : "";
            cause.empty()) {
            payers.hospitals.push_back(account.name);
        } else if (account.has_carried_over) {
            // To go on without it would show that it shares a patient.
            throw Error(cause + " Name the hospitals to count. Nothing was spent.");
        } else {
            payers.refused.emplace_back(account.name, std::move(cause));
        }
    }
    if (payers.hospitals.empty()) {
        throw Error(payers.refused.front().second + " No hospital can answer, and nothing was spent.");
    }
    return payers;
}

ScreenScope private_scope(std::vector<std::string> hospitals, int level) {
    return {.level = level, .keeps_patients_apart = true, .hospitals = std::move(hospitals)};
}

void require_settled_ids(Workspace& workspace, std::int64_t shared_ids) {
    if (shared_ids > 0 && !are_shared_ids_settled(workspace)) {
        throw Error("Some ids are in use at several hospitals, and the answer depends on whether each is one person. "
                    "Say which on the Privacy page. Or use `fedclimask confirm WORKSPACE --shared-ids one-person` or "
                    "`other-people`. Nothing was spent.");
    }
}

} // namespace fcm
