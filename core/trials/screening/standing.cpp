#include "core/trials/screening/judge.h"

namespace fcm::trials {

namespace {

constexpr std::size_t most_evidence = 4;

/// Consent is asked of candidates, so its absence from the notes counts against nobody.
bool can_be_checked(const Step& step) {
    return step.rule.is_test() ? step.rule.kind != RuleKind::person && step.rule.kind != RuleKind::consent
                               : std::ranges::any_of(step.parts, can_be_checked);
}

bool asks_a_person(const Step& step) {
    return step.rule.is_test() ? !can_be_checked(step) : std::ranges::any_of(step.parts, asks_a_person);
}

Finding finding_of(const Outcome& outcome, bool includes) {
    if (outcome.truth == Truth::yes) {
        return Finding::met;
    }
    // Notes are silent on most of what a patient does not have, but a value that nobody measured could be anything.
    const bool is_assumed_absent =
        outcome.truth == Truth::silent && !includes && (outcome.lacks_term || !outcome.lacks_value);
    return outcome.truth == Truth::no || is_assumed_absent ? Finding::not_met : Finding::unknown;
}

Prospect prospect_of(const Step& step, const Outcome& outcome, bool includes) {
    if (outcome.truth == (includes ? Truth::no : Truth::yes)) {
        return Prospect::ruled_out;
    }
    if (includes && outcome.lacks_term) {
        return Prospect::undocumented;
    }
    const bool is_in_doubt = outcome.truth == Truth::open || (includes && outcome.truth == Truth::silent);
    return is_in_doubt && can_be_checked(step) ? Prospect::possible : Prospect::likely;
}

CriterionResult reported(const Step& step, const Outcome& outcome, bool includes, const PatientRecord& record) {
    const bool is_silent = outcome.truth == Truth::silent;
    CriterionResult result{.finding = finding_of(outcome, includes),
                           .is_hinted = includes && outcome.is_hinted,
                           .prospect = prospect_of(step, outcome, includes)};
    result.is_assumed = outcome.is_assumed || (is_silent && result.finding == Finding::not_met);
    result.is_unchecked = (is_silent || result.is_assumed) && (outcome.lacks_value || asks_a_person(step));
    for (const std::int32_t index : outcome.evidence) {
        if (index >= 0 && result.evidence.size() < most_evidence &&
            !std::ranges::contains(result.evidence, record.evidence[index])) {
            result.evidence.push_back(record.evidence[index]);
        }
    }
    return result;
}

/// How far a criterion speaks for the patient, from 0 to 1.
double merit_of(const CriterionResult& result, Truth truth) {
    if (!is_candidate(result.prospect)) {
        return 0;
    }
    if (result.finding != Finding::unknown) {
        return 1;
    }
    return truth == Truth::open ? 0.5 : 0.25;
}

} // namespace

PatientResult rank_patient(const Plan& plan, const PatientRecord& record, const Judge& judge) {
    PatientResult result{.prospect = Prospect::likely, .summary = judge.summary()};
    result.criteria.reserve(plan.criteria.size());
    double weights = 0;
    bool has_checks = false;
    for (const auto [step, type, is_unread_aim] : std::views::zip(plan.criteria, plan.types, plan.is_unread_aim)) {
        const bool includes = type == CriterionType::inclusion;
        const Outcome outcome = judge.outcome(step, includes);
        CriterionResult& found = result.criteria.emplace_back(reported(step, outcome, includes, record));
        found.prospect = std::max(found.prospect, is_unread_aim ? Prospect::possible : Prospect::likely);
        result.prospect = std::max(result.prospect, found.prospect);
        has_checks |= includes && can_be_checked(step);
        if (can_be_checked(step) || outcome.truth == Truth::yes || outcome.truth == Truth::no) {
            // Few patients meet any one exclusion, so passing it says less than meeting an inclusion.
            const double weight = includes ? 1 : 0.25;
            weights += weight;
            result.score += weight * merit_of(found, outcome.truth);
        }
    }
    result.score = weights > 0 ? result.score / weights : 0;
    // With nothing that can be checked, nobody is shown to be likely.
    result.prospect = std::max(result.prospect, has_checks ? Prospect::likely : Prospect::possible);
    if (result.prospect ==
        Prospect::possible) { // Whoever is here by a hint comes after all who are here by a statement.
        result.score = (result.score + (std::ranges::any_of(result.criteria, &CriterionResult::is_hinted) ? 0 : 1)) / 2;
    }
    if (const Observation* died = judge.death()) {
        result.prospect = Prospect::ruled_out;
        result.score = 0;
        if (died->evidence >= 0) {
            result.death_evidence.push_back(record.evidence[died->evidence]);
        }
    }
    return result;
}

} // namespace fcm::trials

std::string fcm::verdict_words(const Criterion& criterion, const CriterionResult& result) {
    constexpr auto words = std::to_array<std::string_view>({"met", "not met", "unknown"});
    std::string verdict(result.is_unchecked ? "not checked" : words.at(std::to_underlying(result.finding)));
    verdict += result.is_assumed && !result.is_unchecked ? ", assumed" : "";
    verdict += result.is_hinted ? ", only hinted at" : "";
    return verdict + (needs_person(criterion, result) ? ", needs a person" : "");
}
