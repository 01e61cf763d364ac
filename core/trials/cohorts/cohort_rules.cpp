#include "core/trials/cohorts/cohort_rules.h"

#include "core/base/error.h"
#include "core/trials/rule_text.h"

#include <fmt/format.h>

namespace fcm {

CohortRules::CohortRules(const CohortWords& words, std::span<const std::string> rows, const Vocabulary& vocabulary)
    : words_(words), trial_{"Cohort"}, row_count_(rows.size()) {
    validate(words);
    for (const auto [index, row] : std::views::enumerate(rows)) {
        add(fmt::format("Row {}", index + 1), row, vocabulary);
    }
    cohort_ = add("The cohort", words.cohort, vocabulary);
    index_ = add("The index", day_of(words.index) == undated ? words.index : "", vocabulary);
    outcome_ = add("The outcome", words.outcome, vocabulary);
    horizon_ = outcome_ ? words.horizon_days() : 0;
    if (!trial_.criteria.empty()) {
        validate(trial_);
    }
}

std::optional<std::size_t> CohortRules::add(std::string_view what, const std::string& text,
                                            const Vocabulary& vocabulary) try {
    if (text.empty()) {
        return std::nullopt;
    }
    Rule rule = parse_rule(text);
    link_terms(rule, vocabulary);
    trial_.criteria.push_back({CriterionType::inclusion, text, std::move(rule)});
    return trial_.criteria.size() - 1;
} catch (const SettingError& error) {
    throw SettingError(fmt::format("{}: {}", what, error.what()));
}

std::optional<FollowUp> CohortRules::follow(const Screener& screener, std::size_t patient,
                                            std::int32_t index_day) const {
    const EventDays events = screener.event_days(patient, *outcome_);
    const PatientSummary whole = screener.answers(patient).second;
    const auto spans_index = [&](const auto& days) { return days.first <= index_day && index_day < days.second; };
    if (!events.can_tell || (whole.is_deceased && whole.death_day == undated) ||
        std::ranges::any_of(events.rough, spans_index)) {
        return std::nullopt;
    }
    // A discharge may be entered a day after the death.
    if (whole.is_deceased && whole.death_day <= index_day) {
        return FollowUp{0, has_test(trial_.criteria[*outcome_].rule, RuleKind::death)};
    }
    const std::int32_t last_day = words_.as_of.empty() ? whole.last_day : day_of(words_.as_of);
    const std::int32_t end = std::max(index_day, whole.is_deceased ? whole.death_day : last_day);
    FollowUp followed{.days = std::min(end - index_day, horizon_),
                      .has_died = whole.is_deceased && end - index_day <= horizon_};
    // From what may be the outcome on, nobody knows that the patient is free of it.
    if (const auto doubt = std::ranges::upper_bound(events.doubtful, index_day);
        doubt != events.doubtful.end() && *doubt - index_day <= followed.days) {
        followed = {*doubt - index_day - 1};
    }
    const auto first = std::ranges::upper_bound(events.sure, index_day);
    return first != events.sure.end() && *first - index_day <= horizon_ ? FollowUp{*first - index_day, true} : followed;
}

CohortPlace CohortRules::place(const Screener& screener, std::size_t patient) const {
    CohortPlace place{.index_day = day_of(words_.index)};
    if (index_) {
        const EventDays events = screener.event_days(patient, *index_);
        if (events.sure.empty()) {
            const auto found = screener.answers(patient).first;
            const bool may_be = found[*index_] != Finding::not_met && (!cohort_ || found[*cohort_] != Finding::not_met);
            return {.membership = may_be ? Finding::unknown : Finding::not_met};
        }
        place.index_day = events.sure.front();
    }
    std::tie(place.rows, place.summary) = screener.answers(patient, place.index_day);
    const bool has_fixed_index = !index_ && place.index_day != undated;
    if (!place.summary.has_records || (has_fixed_index && place.summary.is_deceased)) {
        return {};
    }
    place.membership = cohort_ ? place.rows[*cohort_] : Finding::met;
    place.rows.resize(row_count_);
    if (outcome_ && place.membership == Finding::met) {
        place.follow_up = follow(screener, patient, place.index_day);
    }
    return place;
}

} // namespace fcm
