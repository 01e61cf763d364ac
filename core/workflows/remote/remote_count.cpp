#include "core/workflows/remote/remote_count.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/remote/shallow_json.h"
#include "core/privacy/checks.h"
#include "core/trials/measures.h"
#include "core/trials/rule_text.h"
#include "core/workflows/remote/remote_runs.h"

#include <QTimeZone>

namespace fcm {
namespace {

using nlohmann::json;

constexpr std::string_view title_start = "Candidates for ";

std::string kept_key(const RunStatus& run) { return "hub run " + run.hash; }

/// Throws Error, or one of the JSON library's exceptions.
std::int64_t read_answer(const std::string& text, Feasibility& count) {
    constexpr double most_patients = 1e10;
    const json answer = parse_shallow(text);
    const double epsilon = answer.at("epsilon");
    const double delta = answer.value("delta", 0.0);
    validate({.epsilon = epsilon, .delta = delta == 0 ? Study().delta : delta});
    check_range("level", answer.at("level").get<double>(), 0.0, double{highest_level});
    check_range("count", answer.at("noised").get<double>(), -most_patients, most_patients);
    const auto has_answered = [](const SiteCount& site) { return site.noised.has_value(); };
    if (std::ranges::any_of(count.sites, has_answered) && epsilon != count.epsilon) {
        throw Error("Its ε is not that of the others.");
    }
    count.epsilon = epsilon;
    count.delta = delta;
    count.level = answer.at("level");
    return answer.at("noised");
}

} // namespace

Offer draft_count(Project& project, TrialKey key, Study question) {
    const Trial trial = load_trial(project.workspace(), key);
    question.name = std::string(title_start) + trial.name;
    Offer offer = draft_offer(project, OfferKind::count, std::move(question));
    offer.question = trial_json(trial).dump();
    return offer;
}

std::vector<std::string> count_mismatches(const Offer& offer, const Vocabulary& vocabulary) {
    try {
        const auto unknown = unknown_terms(trial_from_json(offer.question), vocabulary);
        if (unknown.empty()) {
            return {};
        }
        return {printable("This site's vocabulary lacks: " + join(unknown, "; ") + ".")};
    } catch (const Error& error) {
        return {printable(fmt::format("The question cannot be read. {}", error.what()))};
    }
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

std::vector<std::string> off_topic(const Offer& offer, const std::vector<std::string>& topics,
                                   const Vocabulary& vocabulary) {
    std::set<std::string> words;
    std::set<ConceptIndex> concepts;
    for (const auto& topic : topics) {
        const auto* measure = trials::find_measure(topic);
        words.insert({folded(topic), folded(measure != nullptr ? measure->name : topic)});
        concepts.insert(vocabulary.find_term(topic));
    }
    std::set<std::string> beyond;
    const auto check_words = [&](const std::string& asked) {
        if (!asked.empty() && !words.contains(folded(asked))) {
            beyond.insert(asked);
        }
    };
    const auto check = [&](const Rule& test) {
        check_words(test.qualifier);
        if (test.kind == RuleKind::measure || test.kind == RuleKind::wording) {
            check_words(test.subject);
        } else if (test.kind == RuleKind::term) {
            // By the concept that would be counted, whatever the rule calls it.
            const ConceptIndex asked = concept_of(test, vocabulary);
            if (std::ranges::none_of(vocabulary.with_ancestors(asked),
                                     [&](ConceptIndex c) { return concepts.contains(c); })) {
                beyond.emplace(vocabulary.name(asked));
            }
        }
    };
    for (const Criterion& criterion : trial_from_json(offer.question).criteria) {
        for_each_test(criterion.rule, check);
    }
    return {beyond.begin(), beyond.end()};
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
            answer.noised = site.answer.empty() ? std::nullopt : std::optional(read_answer(site.answer, count));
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
