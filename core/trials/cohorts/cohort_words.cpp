#include "core/trials/cohorts/cohort_words.h"

#include "core/base/error.h"
#include "core/records/dates.h"
#include "core/trials/rule_text.h"

#include <fmt/format.h>

namespace fcm {

namespace {

bool is_plain_event(const Rule& rule) {
    if (rule.kind == RuleKind::any && rule.least == 1) {
        return std::ranges::all_of(rule.parts, is_plain_event);
    }
    return rule.is_event() && !rule.window && !rule.since && rule.least == 1;
}

void check_part(std::string_view name, const std::string& text, const std::function<void()>& check) try {
    if (!text.empty()) {
        check();
    }
} catch (const SettingError& error) {
    throw SettingError(fmt::format("{}: {}", name, error.what()));
}

void require_event(const std::string& text) {
    if (!is_plain_event(parse_rule(text))) {
        throw SettingError("It must be something that happens on a day, such as had \"stroke\", had admission, died or "
                           "HbA1c > 9 %, or several of those joined by \"or\", with no time limit.");
    }
}

} // namespace

std::int32_t CohortWords::horizon_days() const {
    constexpr double longest = 150 * 365.25;
    return static_cast<std::int32_t>(std::clamp(std::round(parse_period(horizon).days()), 1.0, longest));
}

std::string CohortWords::outcome_label() const {
    return outcome.empty()
               ? ""
               : fmt::format("{} within {}", rule_text(parse_rule(outcome)), period_text(parse_period(horizon)));
}

void validate(const CohortWords& words) {
    check_part("The cohort", words.cohort, [&] { parse_rule(words.cohort); });
    check_part("The index", day_of(words.index) == undated ? words.index : "", [&] { require_event(words.index); });
    check_part("The outcome", words.outcome, [&] { require_event(words.outcome); });
    check_part("The horizon", words.horizon, [&] { parse_period(words.horizon); });
    if (!words.as_of.empty() && day_of(words.as_of) == undated) {
        throw SettingError("The date to count as of must be written YYYY-MM-DD.");
    }
    if (!words.outcome.empty() && (words.index.empty() || words.horizon.empty())) {
        throw SettingError("An outcome needs an index, from which it is counted, and a horizon, such as 30 days.");
    }
    if (words.outcome.empty() && !words.horizon.empty()) {
        throw SettingError("A horizon needs an outcome.");
    }
}

} // namespace fcm
