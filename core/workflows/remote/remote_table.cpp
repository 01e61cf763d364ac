#include "core/workflows/remote/remote_table.h"

#include "core/federation/remote/shallow_json.h"
#include "core/federation/study/study_words.h"
#include "core/trials/rule_text.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workspace/paid_results.h"
#include "core/workspace/runs.h"

#include <QTimeZone>

namespace fcm {

namespace {

std::string kept_key(const RunStatus& run) { return "hub run " + run.hash; }

} // namespace

std::optional<std::vector<double>> values_in_answer(const std::string& answer, std::size_t size) try {
    constexpr double largest = 1e10;
    auto values = parse_shallow(answer).get<std::vector<double>>();
    const bool fits =
        values.size() == size && std::ranges::all_of(values, [](double value) { return std::abs(value) < largest; });
    return fits ? std::optional(std::move(values)) : std::nullopt;
} catch (const std::exception&) {
    return std::nullopt;
}

Offer draft_table(Project& project, const TableQuestion& question, Study terms) {
    validate(question);
    std::ignore = CohortRules(question.words, question.rows, project.vocabulary());
    terms.name = question.title();
    Offer offer = draft_offer(project, OfferKind::table, std::move(terms));
    offer.question = question_json(question).dump();
    return offer;
}

std::vector<std::pair<std::string, std::string>> table_facts(const Offer& offer) {
    const TableQuestion question = question_from_text(offer.question);
    auto facts = cohort_facts(question.words);
    for (const auto& row : question.rows) {
        facts.emplace_back("Row", cohort_facts({row}).front().second);
    }
    facts.emplace_back("Grouped by", table_grouping_names.at(std::to_underlying(question.by)));
    facts.emplace_back("Pairs of rows", question.has_pairs ? "yes" : "no");
    facts.emplace_back("Masking level", std::to_string(offer.study.level));
    return facts;
}

CohortTable read_remote_table(const Offer& offer, const RunStatus& run) {
    CohortTable table{question_from_text(offer.question),
                      TableKind::real,
                      offer.study.epsilon,
                      offer.study.delta,
                      offer.study.level,
                      true,
                      QDateTime::fromSecsSinceEpoch(std::llround(run.launched_at), QTimeZone::UTC)
                          .toString(Qt::ISODate)
                          .toStdString()};
    const std::size_t size = TableCells(table.question).size();
    for (const SiteStatus& site : run.sites) {
        if (auto values = values_in_answer(site.answer, size)) {
            table.sums.push_back({printable(site.name), std::move(*values)});
        } else {
            table.silent.emplace_back(printable(site.name), site.answer.empty()
                                                                ? printable(site.reason)
                                                                : "Its answer is not a table for this question.");
        }
    }
    table.estimate();
    return table;
}

Offer offer_of_run(Workspace& workspace, const RunStatus& run) {
    const auto text = launched_offer(workspace, run.hash);
    if (!text) {
        throw Error("That was asked from another desk, which alone has its question.");
    }
    return read_offer(*text);
}

std::optional<std::int64_t> table_to_follow(Workspace& workspace, const FederationStatus& status) {
    const auto run = std::ranges::find_if(status.runs, [&](const RunStatus& each) {
        return each.kind == OfferKind::table && launched_offer(workspace, each.hash);
    });
    const bool is_due =
        run != status.runs.end() && run->state != RunState::failed && workspace.setting(kept_key(*run)).empty();
    return is_due ? std::optional(run->id) : std::nullopt;
}

CohortTable keep_remote_table(Workspace& workspace, const RunStatus& run) {
    CohortTable table = read_remote_table(offer_of_run(workspace, run), run);
    Transaction transaction(workspace);
    if (!table.sums.empty() && workspace.setting(kept_key(run)).empty()) {
        store_table(workspace, stored_form(table));
        workspace.set_setting(kept_key(run), "counted");
    }
    transaction.commit();
    return table;
}

} // namespace fcm
