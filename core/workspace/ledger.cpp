#include "core/workspace/ledger.h"

#include "core/base/digest.h"
#include "core/privacy/checks.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/patient_marks.h"

#include <cmath>
#include <cstring>

namespace fcm {
namespace {

nlohmann::json logged(double epsilon) {
    return std::isinf(epsilon) ? nlohmann::json("infinite") : nlohmann::json(epsilon);
}

void book_cost(Workspace& workspace, ChargeId id, const Price& price, bool is_settled) {
    if (price.cost) {
        workspace.run("INSERT INTO charge_costs VALUES (?, ?, ?, ?, ?)", id, is_settled, price.epsilon,
                      price.cost->mu_squared, price.cost->failure_chance);
    }
}

std::vector<Account> accounts_named(Workspace& workspace, const std::vector<std::string>& names) {
    auto missing = names | std::views::transform(folded_name) | std::ranges::to<std::set>();
    auto accounts = list_accounts(workspace);
    std::erase_if(accounts, [&](const Account& account) { return missing.erase(folded_name(account.name)) == 0; });
    if (!missing.empty() || accounts.empty()) {
        throw Error("A hospital to be charged is not in this workspace. Was it renamed? Nothing was spent.");
    }
    return accounts;
}

void refuse_doubled_notes(Workspace& workspace, const std::vector<Account>& accounts) {
    for (const auto& [first_key, second_key] : hospitals_with_same_notes(workspace)) {
        const auto first = std::ranges::find(accounts, first_key, &Account::key);
        const auto second = std::ranges::find(accounts, second_key, &Account::key);
        if (first != accounts.end() && second != accounts.end()) {
            throw Error(fmt::format(
                "{} and {} hold some of the same notes or images, whose patients would pay twice. Erase one "
                "of the imports. Nothing was spent.",
                first->name, second->name));
        }
    }
}

} // namespace

void require_reconciled(Workspace& workspace) {
    if (const auto standing = Anchor(workspace).standing(); standing != Standing::current) {
        throw Error(fmt::format("{} Nothing can be spent or approved until the privacy officer reconciles its ledger.",
                                describe(standing)));
    }
}

ChargeId new_charge_id() {
    ChargeId id = 0;
    std::memcpy(&id, random_bytes(sizeof id).data(), sizeof id);
    return id;
}

bool is_charged(Workspace& workspace, ChargeId id) {
    return workspace.integer("SELECT 1 FROM charges WHERE id = ?", id).has_value();
}

void book_charge(Workspace& workspace, ChargeId id, const Charge& charge, std::span<const Account> accounts,
                 bool was_approved) {
    workspace.run("INSERT INTO charges VALUES (?, (SELECT count(*) FROM charges), ?, ?, ?, ?, ?, ?, ?)", id,
                  current_time(), workspace.user().name, charge.description, charge.price.epsilon, charge.price.delta,
                  charge.is_conditional, was_approved);
    book_cost(workspace, id, charge.price, false);
    std::vector<std::string> uids;
    for (const Account& account : accounts) {
        workspace.run("INSERT INTO charged_hospitals VALUES (?, ?, ?)", id, account.uid, account.name);
        uids.push_back(account.uid);
    }
    record_event(workspace, "release",
                 {{"description", charge.description},
                  {"epsilon", logged(charge.price.epsilon)},
                  {"delta", charge.price.delta},
                  {"conditional", charge.is_conditional},
                  {"hospitals", uids}});
    Anchor(workspace).save_ledger();
}

void settle_charge(Workspace& workspace, ChargeId id, const Price& released) {
    Transaction transaction(workspace);
    require_reconciled(workspace);
    if (released.cost && workspace.integer("SELECT 1 FROM charge_costs WHERE charge = ? GROUP BY charge"
                                           " HAVING count(*) = 1 AND epsilon > ?",
                                           id, released.epsilon)) {
        // The event comes first, since it finds the workspace and its anchor in step.
        record_event(workspace, "settlement", {{"charge", id}, {"epsilon", released.epsilon}});
        book_cost(workspace, id, released, true);
        Anchor(workspace).save_ledger();
    }
    transaction.commit();
}

WorkspaceLedger::WorkspaceLedger(Workspace& workspace, Records records) : workspace_(&workspace), records_(records) {
    Transaction transaction(workspace);
    require_reconciled(workspace);
    mark_patients(workspace, Marking::new_notes);
    transaction.commit();
}

ChargeId WorkspaceLedger::charge(const Charge& charge) {
    require_confirmed_names(*workspace_);
    const ChargeId id = new_charge_id();
    charge_once(id, charge, false);
    return id;
}

void WorkspaceLedger::charge_once(ChargeId id, const Charge& charge, bool is_approved) {
    check_range("epsilon", charge.price.epsilon, 0.0, std::numeric_limits<double>::infinity());
    check_below_one("delta", charge.price.delta, 0);
    if (workspace_->in_transaction()) {
        throw Error("A charge cannot be part of another change, which might yet be undone.");
    }
    Transaction transaction(*workspace_);
    require_reconciled(*workspace_);
    if (is_charged(*workspace_, id)) {
        return;
    }
    mark_patients(*workspace_, Marking::new_notes);
    auto accounts = accounts_named(*workspace_, charge.hospitals);
    const auto exception = exception_for(charge);
    for (Account& account : accounts) {
        if (is_approved) {
            account.approvals.fill(Approval::once);
        }
        if (const auto cause = refusal(account, charge); !cause.empty()) {
            throw Error(cause + " Nothing was spent.");
        }
        if (!is_approved) {
            workspace_->run("DELETE FROM approvals WHERE hospital = ? AND kind = ? AND extent = ?", account.uid,
                            exception, Approval::once);
        }
    }
    if (exception != Exception::no_privacy) {
        require_whole_patients(*workspace_, records_,
                               accounts | std::views::transform(&Account::key) | std::ranges::to<std::vector>());
    }
    refuse_doubled_notes(*workspace_, accounts);
    book_charge(*workspace_, id, charge, accounts, exception.has_value());
    transaction.commit();
}

} // namespace fcm
