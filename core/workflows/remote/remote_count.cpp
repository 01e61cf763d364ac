#include "core/workflows/remote/remote_count.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/remote/shallow_json.h"
#include "core/privacy/checks.h"
#include "core/trials/rule_text.h"
#include "core/workflows/remote/remote_runs.h"

#include <QTimeZone>

namespace fcm {
namespace {

using nlohmann::json;

constexpr std::string_view title_start = "Candidates for ";

std::string kept_key(const RunStatus& run) { return "hub run " + run.hash; }

/// Throws Error, or one of the JSON library's exceptions.
void read_answer(const std::string& text, Feasibility& count, SiteCount& site) {
    constexpr double most_patients = 1e10;
    const json answer = parse_shallow(text);
    const double epsilon = answer.at("epsilon");
    const double delta = answer.value("delta", 0.0);
    validate({.epsilon = epsilon, .delta = delta == 0 ? Study().delta : delta});
    check_range("level", answer.at("level").get<double>(), 0.0, double{highest_level});
    check_range("count", answer.at("noised").get<double>(), -most_patients, most_patients);
    check_range("count", answer.value("noised_unknown", 0.0), -most_patients, most_patients);
    const auto has_answered = [](const SiteCount& other) { return other.noised.has_value(); };
    if (std::ranges::any_of(count.sites, has_answered) && epsilon != count.epsilon) {
        throw Error("Its ε is not that of the others.");
    }
    count.epsilon = epsilon;
    count.delta = delta;
    count.level = answer.at("level");
    if (answer.contains("noised_unknown")) {
        site.noised_unknown = answer.at("noised_unknown");
    }
    site.noised = answer.at("noised");
}

} // namespace

Offer draft_count(Project& project, TrialKey key, Study question) {
    const Trial trial = load_trial(project.workspace(), key);
    question.name = std::string(title_start) + trial.name;
    Offer offer = draft_offer(project, OfferKind::count, std::move(question));
    offer.question = trial_json(trial).dump();
    return offer;
}

std::vector<std::pair<std::string, std::string>> count_facts(const Offer& offer) {
    const Trial trial = trial_from_json(offer.question);
    std::vector<std::pair<std::string, std::string>> facts{{"Trial", printable(trial.name + " " + trial.title)},
                                                           {"Masking level", std::to_string(offer.study.level)}};
    for (const Criterion& criterion : trial.criteria) {
        // The rule is what runs, so it is never cut short, and the criterion's words, which could differ, are not
        // shown.
        auto rule = rule_text(criterion.rule);
        std::ranges::replace_if(rule, [](unsigned char c) { return c < ' '; }, ' ');
        facts.emplace_back(criterion.type == CriterionType::inclusion ? "Inclusion" : "Exclusion", std::move(rule));
    }
    return facts;
}

Feasibility read_remote_count(const RunStatus& run) {
    Feasibility count{
        .trial = printable(run.title.starts_with(title_start) ? run.title.substr(title_start.size()) : run.title),
        .is_real = true,
        .is_remote = true,
        .time = QDateTime::fromSecsSinceEpoch(std::llround(run.launched_at), QTimeZone::UTC)
                    .toString(Qt::ISODate)
                    .toStdString()};
    for (const SiteStatus& site : run.sites) {
        SiteCount answer{.site = printable(site.name), .reason = printable(site.reason)};
        try {
            if (!site.answer.empty()) {
                read_answer(site.answer, count, answer);
            }
        } catch (const std::exception&) {
            answer.reason = "Its answer is not a count for this question.";
        }
        count.sites.push_back(std::move(answer));
    }
    return count;
}

std::optional<std::int64_t> count_to_follow(Workspace& workspace, const FederationStatus& status,
                                            std::string_view trial_name) {
    const auto run = std::ranges::find_if(status.runs, [&](const RunStatus& each) {
        return each.kind == OfferKind::count && each.title == fmt::format("{}{}", title_start, trial_name);
    });
    const bool is_due =
        run != status.runs.end() && run->state != RunState::failed && workspace.setting(kept_key(*run)).empty();
    return is_due ? std::optional(run->id) : std::nullopt;
}

void keep_remote_count(Workspace& workspace, const RunStatus& run) {
    const Feasibility count = read_remote_count(run);
    const std::string key = kept_key(run);
    Transaction transaction(workspace);
    for (const TrialRecord& trial : list_trials(workspace)) {
        if (trial.name == count.trial && count.total() && workspace.setting(key).empty()) {
            keep_count(workspace, trial.key, count);
            workspace.set_setting(key, "counted");
        }
    }
    transaction.commit();
}

} // namespace fcm
