#include "core/workspace/officer.h"

#include "core/base/text.h"
#include "core/federation/run/party.h"
#include "core/privacy/checks.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/patient_marks.h"

#include <sodium.h>

namespace fcm {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

void store_passphrase(Workspace& workspace, std::string_view passphrase, std::string_view act) {
    check_passphrase(passphrase);
    const auto bytes = as_typed(passphrase);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str(hash.data(), bytes.data(), bytes.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0) {
        throw Error("There is too little memory to hash the passphrase.");
    }
    Transaction transaction(workspace);
    Anchor(workspace).set_passphrase_hash(hash.data());
    record_event(workspace, "passphrase", {{"act", act}});
    transaction.commit();
}

std::optional<StaffMember> officer_with(Workspace& workspace, std::string_view passphrase) {
    if (workspace.is_encrypted()) {
        auto owner = owner_of(workspace.path(), passphrase);
        return owner && owner->role == StaffRole::officer ? owner : std::nullopt;
    }
    const auto hash = Anchor(workspace).passphrase_hash();
    if (hash.empty()) {
        throw Error("The privacy officer has not chosen a passphrase yet. `budget passphrase` sets one.");
    }
    const auto bytes = as_typed(passphrase);
    return crypto_pwhash_str_verify(hash.c_str(), bytes.data(), bytes.size()) == 0 ? std::optional(workspace.user())
                                                                                   : std::nullopt;
}

StaffMember require_officers(Workspace& workspace, std::string_view passphrase) {
    auto officer = officer_with(workspace, passphrase);
    if (!officer) {
        record_event(workspace, "passphrase", {{"act", "refused"}});
        throw Error("That is not the privacy officer's passphrase.");
    }
    return std::move(*officer);
}

std::vector<Account> accounts_of(Workspace& workspace, std::string_view hospital) {
    auto accounts = list_accounts(workspace);
    if (!hospital.empty()) {
        std::erase_if(accounts, [key = find_hospital(workspace, hospital)](const Account& account) {
            return account.key != key;
        });
    }
    if (accounts.empty()) {
        throw Error("This workspace has no hospital yet. Import some notes first.");
    }
    return accounts;
}

nlohmann::json limits(double epsilon, double delta) {
    return {{"epsilon", std::isinf(epsilon) ? nlohmann::json("infinite") : nlohmann::json(epsilon)}, {"delta", delta}};
}

} // namespace

void check_passphrase(std::string_view passphrase) {
    if (QString::fromUtf8(passphrase).trimmed().size() < shortest_passphrase) {
        throw SettingError(fmt::format("The passphrase must have at least {} characters.", shortest_passphrase));
    }
}

bool has_passphrase(Workspace& workspace) {
    return workspace.is_encrypted() || !Anchor(workspace).passphrase_hash().empty();
}

void set_first_passphrase(Workspace& workspace, std::string_view passphrase) {
    Transaction transaction(workspace);
    if (has_passphrase(workspace)) {
        throw Error("This workspace has a passphrase already.");
    }
    store_passphrase(workspace, passphrase, "set");
    transaction.commit();
}

Officer::Officer(Workspace& workspace, const StaffMember& officer, const Signature& signature)
    : workspace_(&workspace), name_(officer.name),
      signature_{trim(signature.by).empty() ? name_ : printable(trim(signature.by)),
                 printable(trim(signature.reason))} {}

Officer::Officer(Workspace& workspace, std::string_view passphrase, const Signature& signature)
    : Officer(workspace, require_officers(workspace, passphrase), signature) {}

std::optional<Officer> Officer::signed_in(Workspace& workspace, const Signature& signature) {
    if (!workspace.is_encrypted() || workspace.user().role != StaffRole::officer) {
        return std::nullopt;
    }
    return Officer(workspace, workspace.user(), signature);
}

void Officer::record(std::string_view event, nlohmann::json details) {
    details["by"] = signature_.by;
    if (workspace_->is_encrypted()) {
        details["officer"] = name_;
    }
    if (!signature_.reason.empty()) {
        details["reason"] = signature_.reason;
    }
    record_event(*workspace_, event, details);
}

void Officer::change_passphrase(std::string_view passphrase) {
    if (workspace_->is_encrypted()) {
        reset_passphrase(*this, name_, passphrase);
    } else {
        store_passphrase(*workspace_, passphrase, "changed");
    }
}

void Officer::set_budget(std::string_view hospital, std::optional<double> epsilon, std::optional<double> delta) {
    if (!epsilon && !delta) {
        throw SettingError("Give epsilon, delta or both.");
    }
    check_range("epsilon", epsilon.value_or(0), 0.0, infinity);
    check_below_one("delta", delta.value_or(0), 0);
    Transaction transaction(*workspace_);
    require_reconciled(*workspace_);
    mark_patients(*workspace_, Marking::new_notes);
    // Once written down, the others' budgets no longer follow a hospital with which they share patient ids.
    for (const Account& account : list_accounts(*workspace_)) {
        workspace_->run("INSERT OR IGNORE INTO budgets VALUES (?, ?, ?)", account.uid, account.budget.epsilon,
                        account.budget.delta);
    }
    for (const Account& account : accounts_of(*workspace_, hospital)) {
        const double new_epsilon = epsilon.value_or(account.budget.epsilon);
        const double new_delta = delta.value_or(account.budget.delta);
        record("budget", {{"hospital", account.uid},
                          {"name", account.name},
                          {"from", limits(account.budget.epsilon, account.budget.delta)},
                          {"to", limits(new_epsilon, new_delta)}});
        workspace_->run("UPDATE budgets SET epsilon = ?, delta = ? WHERE hospital = ?", new_epsilon, new_delta,
                        account.uid);
        // At once, or the next event would find the two out of step.
        Anchor(*workspace_).save_ledger();
    }
    transaction.commit();
}

void Officer::approve(std::string_view hospital, Exception exception, Approval approval) {
    if (exception == Exception::no_privacy && approval == Approval::always) {
        throw SettingError("always is not allowed with no-privacy: each such run needs its own approval.");
    }
    Transaction transaction(*workspace_);
    require_reconciled(*workspace_);
    std::vector<std::string> uids;
    for (const Account& account : accounts_of(*workspace_, hospital)) {
        workspace_->run("INSERT OR REPLACE INTO approvals VALUES (?, ?, ?)", account.uid, exception, approval);
        uids.push_back(account.uid);
    }
    record("exception", {{"kind", exception_names.at(std::to_underlying(exception))},
                         {"approved", approval_names.at(std::to_underlying(approval))},
                         {"hospitals", uids}});
    transaction.commit();
}

void Officer::separate_patients() {
    Transaction transaction(*workspace_);
    require_reconciled(*workspace_);
    mark_patients(*workspace_, Marking::all_notes);
    store_shared_ids(*workspace_, SharedIds::other_people);
    workspace_->run(
        "INSERT OR REPLACE INTO settings SELECT 'separate_budgets_until', ifnull(max(id), 0) FROM hospitals");
    record("confirmation", {{"that", "a shared id carries no spending from one hospital to another"}});
    transaction.commit();
}

std::int64_t Officer::reconcile(double epsilon_elsewhere, double delta_elsewhere) {
    check_range("spent-epsilon", epsilon_elsewhere, 0.0, infinity);
    check_below_one("spent-delta", delta_elsewhere, 0);
    Transaction transaction(*workspace_);
    Anchor anchor(*workspace_);
    const auto standing = anchor.standing();
    const auto anchored_event = anchor.last_event();
    if (!anchor.create()) {
        throw Error(anchor.path().string() + ": cannot be written, and real runs need it.");
    }
    const auto count_charges = [&] { return *workspace_->integer("SELECT count(*) FROM charges"); };
    const auto charges_before = count_charges();
    anchor.restore_ledger();
    mark_patients(*workspace_, Marking::all_notes);
    workspace_->run("DELETE FROM approvals");
    anchor.save_ledger();
    const auto recovered = count_charges() - charges_before;
    record("reconcile", {{"standing", standing_names.at(std::to_underlying(standing))},
                         {"anchored_event", anchored_event},
                         {"recovered_charges", recovered}});
    anchor.follow_log();
    if (epsilon_elsewhere > 0 || delta_elsewhere > 0) {
        book_charge(*workspace_, new_charge_id(),
                    {.price = {epsilon_elsewhere, delta_elsewhere}, .description = "Spent from another copy"},
                    accounts_of(*workspace_, ""), true);
    }
    transaction.commit();
    return recovered;
}

} // namespace fcm
