#include "core/privacy/spending.h"
#include "core/workflows/report/sections.h"

namespace fcm::report {
namespace {

void write_sites_charges(Page& page, const Json& report) {
    page.paragraph("Each site charges the study to its own ledger, which the operator cannot see. A site's own report "
                   "says what all its studies come to.");
    if (!report.contains("real_run")) {
        return;
    }
    std::vector<Row> rows{{"Site", "Steps taken", "Charged, at most"}};
    for (const auto& site : report["real_run"]["transfers"]) {
        rows.push_back(
            {site["site"], count(site["steps"]), site["epsilon"] == 0 ? "Nothing" : "ε = " + spent(site["epsilon"])});
    }
    page.table(rows);
}

void write_accounts(Page& page, const Json& hospitals) {
    std::vector<Row> rows{{"Hospital", "All its studies together", "Budget", "An attack on them all recognises at most",
                           "Room for studies like this"}};
    for (const auto& account : hospitals) {
        rows.push_back(
            {account["name"],
             fmt::format("ε = {}, δ = {}{}", spent(account["spent_epsilon"]), number(account["spent_delta"]),
                         account["conditional"].get<bool>() ? " (conditional)" : ""),
             fmt::format("ε = {}, δ = {}", spent(account["budget_epsilon"]), number(account["budget_delta"])),
             percent_at_most(account["joint_recall"]),
             account["studies_that_fit"] < Spending::most_counted ? count(account["studies_that_fit"]) : "any number"});
    }
    page.table(rows);
}

void write_charges(Page& page, const Json& report) {
    const Json& ledger = report["ledger"];
    std::vector<Row> rows{{"Date", "Release", "ε", "δ", "Charged to"}};
    bool has_uncomposed = false;
    for (const auto& charge : ledger["charges"]) {
        const bool is_uncomposed = charge["mu_squared"].is_null() && !charge["epsilon"].is_null();
        has_uncomposed |= is_uncomposed;
        rows.push_back({date(charge["time"]),
                        text(charge["description"]) +
                            (charge["approved_by_officer"].get<bool>() ? " (approved by the privacy officer)" : ""),
                        spent(charge["epsilon"]) + (is_uncomposed ? " *" : ""), number(charge["delta"]),
                        charge["hospitals"].size() == ledger["hospitals"].size() && ledger["hospitals"].size() > 1
                            ? "All"
                            : names(charge["hospitals"])});
    }
    if (rows.size() > 1) {
        page.table(rows);
    } else {
        page.paragraph("This workspace's ledger has no charge.");
    }
    if (has_uncomposed) {
        page.paragraph(report["uncomposed_charges"]);
    }
}

} // namespace

std::string joint_attack(const Json& report) {
    const Json& ledger = report["ledger"];
    if (is_at_desk(report) || ledger["charges"].empty() || report["guarantee"]["epsilon"].is_null()) {
        return {};
    }
    const bool has_run = report.contains("real_run");
    double recall = 0;
    for (const auto& account : ledger["hospitals"]) {
        recall = std::max(recall, account[has_run ? "joint_recall" : "joint_recall_with_another"].get<double>());
    }
    return fmt::format(
        "All the studies in a hospital's ledger, together with this one, let that attacker recognise at most {}.",
        percent_at_most(recall));
}

void write_ledger(Page& page, const Json& report) {
    const Json& ledger = report["ledger"];
    page.heading("The ledger");
    page.paragraph(report["budgets"]);
    if (is_at_desk(report)) {
        write_sites_charges(page, report);
    }
    if (!is_at_desk(report) || !ledger["charges"].empty()) {
        if (!text(ledger["standing"]).empty()) {
            page.banner(text(ledger["standing"]) + " Until it is reconciled, these figures may be too low.", "#fdecc8");
        }
        write_accounts(page, ledger["hospitals"]);
        write_charges(page, report);
        if (report["edition"] == "shareable") {
            page.paragraph(report["own_charges"]);
        }
    }
    if (report.contains("not_covered_by_epsilon")) {
        const Json& log = report["not_covered_by_epsilon"]["audit_log"];
        page.paragraph(fmt::format("{} Its last hash is {}.", text(log["verdict"]), text(log["last_hash"])));
    }
}

} // namespace fcm::report
