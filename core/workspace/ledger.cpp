#include "core/workspace/ledger.h"

#include "core/base/digest.h"
#include "core/privacy/accountant.h"
#include "core/privacy/checks.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/patient_marks.h"

#include <cmath>
#include <cstring>

namespace fcm {
namespace {

constexpr int shown_decimals = 2;

void read_budget(Workspace& workspace, Account& account) {
    if (auto own = workspace.query("SELECT epsilon, delta FROM budgets WHERE hospital = ?", account.uid); own.next()) {
        account.budget_epsilon = Amount(own.real(0));
        account.budget_delta = Amount(own.real(1));
        return;
    }
    // A new name must not lift a budget that the officer had lowered for the same patients.
    account.budget_epsilon = Amount(default_budget_epsilon);
    account.budget_delta = Amount(default_budget_delta);
    auto others = workspace.query("SELECT epsilon, delta FROM budgets b JOIN shared_patients s ON s.other = b.hospital"
                                  " WHERE s.hospital = ?",
                                  account.uid);
    while (others.next()) {
        account.budget_epsilon = std::min(account.budget_epsilon, Amount(others.real(0)));
        account.budget_delta = std::min(account.budget_delta, Amount(others.real(1)));
    }
}

void read_spending(Workspace& workspace, Account& account) {
    auto rows = workspace.query("SELECT epsilon, delta, is_conditional, max(hospital = ?1) FROM charged_hospitals"
                                " JOIN charges ON id = charge WHERE hospital IN"
                                " (SELECT ?1 UNION SELECT other FROM shared_patients WHERE hospital = ?1) GROUP BY id",
                                account.uid);
    while (rows.next()) {
        account.spent_epsilon += Amount(rows.real(0));
        account.spent_delta += Amount(rows.real(1));
        account.is_conditional |= rows.integer(2) != 0;
        account.has_carried_over |= rows.integer(3) == 0;
    }
}

std::optional<Exception> exception_for(const Charge& charge) {
    if (std::isinf(charge.epsilon)) {
        return Exception::no_privacy;
    }
    return charge.is_conditional ? std::optional(Exception::secure_sum) : std::nullopt;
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

std::vector<Account> list_accounts(Workspace& workspace) {
    std::vector<Account> accounts;
    for (auto rows = workspace.query("SELECT id, uid, name, note_count + image_count FROM hospitals ORDER BY id");
         rows.next();) {
        Account& account = accounts.emplace_back(rows.integer(0), rows.text(1), rows.text(2), rows.integer(3) > 0);
        read_budget(workspace, account);
        read_spending(workspace, account);
        for (auto given = workspace.query("SELECT kind, extent FROM approvals WHERE hospital = ?", account.uid);
             given.next();) {
            account.approvals.at(given.integer(0)) = static_cast<Approval>(given.integer(1));
        }
    }
    return accounts;
}

std::string refusal(const Account& account, const Charge& charge) {
    const auto exception = exception_for(charge);
    if (exception && account.approvals.at(std::to_underlying(*exception)) == Approval::none) {
        return fmt::format("{} needs its privacy officer's approval for a run {}.", account.name,
                           exception == Exception::no_privacy ? "without privacy"
                                                              : "with secure sum, whose ε relies on the other sites");
    }
    if (exception == Exception::no_privacy) {
        return {};
    }
    const auto* cause = account.has_carried_over ? " That counts what the same patients spent under another name." : "";
    if (account.spent_epsilon + Amount(charge.epsilon) > account.budget_epsilon) {
        return fmt::format("{} has ε = {} left of its budget of {}, and this needs {}.{}", account.name,
                           show_left(account.epsilon_left().value()), account.budget_epsilon.value(),
                           show_spent(charge.epsilon), cause);
    }
    if (account.spent_delta + Amount(charge.delta) > account.budget_delta) {
        return fmt::format("{} has δ = {} left of its budget of {}, and this needs {}.{}", account.name,
                           account.budget_delta.less(account.spent_delta).value(), account.budget_delta.value(),
                           charge.delta, cause);
    }
    return {};
}

std::vector<ChargeRecord> list_charges(Workspace& workspace) {
    std::vector<ChargeRecord> records;
    auto rows = workspace.query("SELECT id, epsilon, delta, is_conditional, description, time, user, was_approved"
                                " FROM charges ORDER BY time DESC, position DESC");
    while (rows.next()) {
        Charge charge{{}, rows.real(1), rows.real(2), rows.integer(3) != 0, rows.text(4)};
        auto names =
            workspace.query("SELECT name FROM charged_hospitals WHERE charge = ? ORDER BY name", rows.integer(0));
        while (names.next()) {
            charge.hospitals.push_back(names.text(0));
        }
        records.push_back({std::move(charge), rows.text(5), rows.text(6), rows.integer(7) != 0});
    }
    return records;
}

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
                  current_time(), current_user(), charge.description, charge.epsilon, charge.delta,
                  charge.is_conditional, was_approved);
    std::vector<std::string> uids;
    for (const Account& account : accounts) {
        workspace.run("INSERT INTO charged_hospitals VALUES (?, ?, ?)", id, account.uid, account.name);
        uids.push_back(account.uid);
    }
    record_event(workspace, "release",
                 {{"description", charge.description},
                  {"epsilon", std::isinf(charge.epsilon) ? nlohmann::json("infinite") : nlohmann::json(charge.epsilon)},
                  {"delta", charge.delta},
                  {"conditional", charge.is_conditional},
                  {"hospitals", uids}});
    Anchor(workspace).save_ledger();
}

WorkspaceLedger::WorkspaceLedger(Workspace& workspace) : workspace_(&workspace) {
    Transaction transaction(workspace);
    require_reconciled(workspace);
    mark_patients(workspace, Marking::new_notes);
    transaction.commit();
}

ChargeId WorkspaceLedger::charge(const Charge& charge) {
    const ChargeId id = new_charge_id();
    charge_once(id, charge, false);
    return id;
}

void WorkspaceLedger::charge_once(ChargeId id, const Charge& charge, bool is_approved) {
    check_range("epsilon", charge.epsilon, 0.0, std::numeric_limits<double>::infinity());
    check_below_one("delta", charge.delta, 0);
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
    refuse_doubled_notes(*workspace_, accounts);
    book_charge(*workspace_, id, charge, accounts, exception.has_value());
    transaction.commit();
    charges_.push_back(id);
}

void WorkspaceLedger::commit(ChargeId charge, std::string_view site, std::int64_t steps, std::string_view outgoing) {
    const auto stored = workspace_->run("INSERT INTO outbox VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
                                        " SET steps = ?3, message = ?4 WHERE steps <= ?3",
                                        charge, site, steps, Blob{outgoing});
    if (stored == 0) {
        throw Error(fmt::format("{} has already taken more than {} steps on this charge.", site, steps));
    }
}

void WorkspaceLedger::drop_messages() {
    for (const ChargeId id : std::exchange(charges_, {})) {
        workspace_->run("UPDATE outbox SET message = x'' WHERE charge = ?", id);
    }
}

std::string show_spent(double epsilon) {
    return std::isinf(epsilon) ? "∞" : fmt::format("{}", round_up(epsilon, epsilon < 0.1 ? 4 : shown_decimals));
}

std::string show_left(double epsilon) {
    const double above = round_up(epsilon, shown_decimals);
    return std::isinf(epsilon) ? "∞" : fmt::format("{:g}", above > epsilon ? above - 0.01 : above);
}

} // namespace fcm
