#include "core/workspace/accounts.h"

#include "core/base/phrase.h"
#include "core/privacy/display.h"
#include "core/workspace/audit_log.h"

#include <cmath>

namespace fcm {
namespace {

/// Each charge with its latest cost, if it has one. A row starts with what price_in reads.
constexpr std::string_view priced_charges =
    "SELECT ifnull(k.epsilon, c.epsilon), delta, mu_squared, failure_chance, is_conditional, {} FROM charges c"
    " LEFT JOIN charge_costs k ON k.charge = id AND is_settled = (SELECT max(is_settled) FROM charge_costs WHERE "
    "charge = id)"
    " {}";

Price price_in(const Rows& row) {
    return {row.real(0), row.real(1), row.is_null(2) ? std::nullopt : std::optional(Cost{row.real(2), row.real(3)})};
}

/// By the log, since `budgets` also holds those that were carried over.
std::map<std::string, EpsilonDelta> budgets_set_by_the_officer(Workspace& workspace) {
    std::map<std::string, EpsilonDelta> budgets;
    for (const LoggedEvent& event : list_events(workspace, -1, "budget")) {
        const auto details = nlohmann::json::parse(event.details);
        const auto& to = details.at("to");
        budgets.try_emplace(details.at("hospital"),
                            to.at("epsilon").is_number() ? to["epsilon"].get<double>() : INFINITY, to.at("delta"));
    }
    return budgets;
}

void read_budget(Workspace& workspace, Account& account) {
    if (auto own = workspace.query("SELECT epsilon, delta FROM budgets WHERE hospital = ?", account.uid); own.next()) {
        account.budget = {own.real(0), own.real(1)};
        return;
    }
    // A new name must not lift a budget that the officer had lowered for the same patients.
    auto others = workspace.query("SELECT epsilon, delta FROM budgets b JOIN same_patients s ON s.other = b.hospital"
                                  " WHERE s.hospital = ?",
                                  account.uid);
    while (others.next()) {
        account.budget = {std::min(account.budget.epsilon, others.real(0)),
                          std::min(account.budget.delta, others.real(1))};
    }
    account.has_carried_over = account.budget != default_budget;
}

void read_spending(Workspace& workspace, Account& account, CarryOver carry_over) {
    auto rows = workspace.query(
        fmt::format(priced_charges, "max(hospital = ?1)",
                    "JOIN charged_hospitals h ON h.charge = id WHERE hospital IN (SELECT ?1 UNION"
                    " SELECT other FROM same_patients WHERE hospital = ?1 AND ?2) GROUP BY id ORDER BY position"),
        account.uid, carry_over == CarryOver::counted);
    while (rows.next()) {
        account.spending = account.spending.with(price_in(rows));
        account.is_conditional |= rows.integer(4) != 0;
        account.has_carried_over |= rows.integer(5) == 0;
    }
}

} // namespace

std::vector<Account> list_accounts(Workspace& workspace, CarryOver carry_over) {
    const auto own_budgets = carry_over == CarryOver::left_out ? budgets_set_by_the_officer(workspace)
                                                               : std::map<std::string, EpsilonDelta>();
    std::vector<Account> accounts;
    for (auto rows =
             workspace.query("SELECT id, uid, name, note_count + image_count + fact_count FROM hospitals ORDER BY id");
         rows.next();) {
        Account& account = accounts.emplace_back(rows.integer(0), rows.text(1), rows.text(2), rows.integer(3) > 0);
        if (carry_over == CarryOver::counted) {
            read_budget(workspace, account);
        } else if (own_budgets.contains(account.uid)) {
            account.budget = own_budgets.at(account.uid);
        }
        read_spending(workspace, account, carry_over);
        for (auto given = workspace.query("SELECT kind, extent FROM approvals WHERE hospital = ?", account.uid);
             given.next();) {
            account.approvals.at(given.integer(0)) = static_cast<Approval>(given.integer(1));
        }
    }
    return accounts;
}

std::optional<Exception> exception_for(const Charge& charge) {
    if (std::isinf(charge.price.epsilon)) {
        return Exception::no_privacy;
    }
    return charge.is_conditional ? std::optional(Exception::secure_sum) : std::nullopt;
}

std::string refusal(const Account& account, const Charge& charge) {
    const auto exception = exception_for(charge);
    if (exception && account.approvals.at(std::to_underlying(*exception)) == Approval::none) {
        if (exception == Exception::no_privacy) {
            return fmt::format(phrase("{} needs its privacy officer's approval for a run without privacy."),
                               account.name);
        }
        return fmt::format(phrase("{} needs its privacy officer's approval for a run with secure sum, whose ε relies "
                                  "on the other sites."),
                           account.name);
    }
    if (exception == Exception::no_privacy || account.spending.has_room(charge.price, account.budget)) {
        return {};
    }
    const auto* cause =
        account.has_carried_over
            ? phrase(" That counts what the same patients spent under another name. If they are other people "
                     "with the same ids, the privacy officer can say so.")
            : "";
    if (const double left = account.epsilon_left(); left < charge.price.epsilon) {
        return fmt::format(phrase("{} has room for a study of ε = {} in its budget of {}, and this needs {}.{}"),
                           account.name, show_epsilon_at_least(left), show_epsilon(account.budget.epsilon),
                           show_epsilon(charge.price.epsilon), cause);
    }
    return fmt::format(phrase("{} has too little left of its budget for a study with this δ or sampling rate.{}"),
                       account.name, cause);
}

std::optional<Price> charged_price(Workspace& workspace, ChargeId id) {
    auto row = workspace.query(fmt::format(priced_charges, "id", "WHERE id = ?"), id);
    return row.next() ? std::optional(price_in(row)) : std::nullopt;
}

std::vector<ChargeRecord> list_charges(Workspace& workspace) {
    std::vector<ChargeRecord> records;
    auto rows = workspace.query(
        fmt::format(priced_charges, "id, description, time, user, was_approved", "ORDER BY time DESC, position DESC"));
    while (rows.next()) {
        ChargeRecord& record =
            records.emplace_back(ChargeRecord{rows.integer(5),
                                              {{}, price_in(rows), rows.integer(4) != 0, rows.text(6)},
                                              {},
                                              rows.text(7),
                                              rows.text(8),
                                              rows.integer(9) != 0});
        auto payers =
            workspace.query("SELECT name, hospital FROM charged_hospitals WHERE charge = ? ORDER BY name", record.id);
        while (payers.next()) {
            record.charge.hospitals.push_back(payers.text(0));
            record.payers.push_back(payers.text(1));
        }
    }
    return records;
}

} // namespace fcm
