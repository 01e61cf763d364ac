#pragma once

#include "core/trials/cohorts/cohort_words.h"
#include "core/trials/screening/screener.h"

namespace fcm {

/// How long a patient was followed from their index date.
struct FollowUp {
    std::int32_t days = 0;
    bool has_outcome = false; ///< On the last of those days
    bool has_died = false;    ///< On that day, without the outcome
};

struct CohortPlace {
    Finding membership = Finding::not_met;
    std::int32_t index_day = undated;
    /// These two are as of the index date, if there is one.
    std::vector<Finding> rows;
    PatientSummary summary;
    /// Up to the horizon. None without an outcome, or if the records cannot tell of it.
    std::optional<FollowUp> follow_up;
};

/// A cohort's rules, and those of a table's rows, in one vocabulary.
class CohortRules {
public:
    /// Throws SettingError, naming the rule at fault.
    CohortRules(const CohortWords& words, std::span<const std::string> rows, const Vocabulary& vocabulary);

    /// For a Screener, with options().
    [[nodiscard]] const Trial& trial() const { return trial_; }
    [[nodiscard]] ScreenOptions options() const { return {.as_of = words_.as_of, .dates_events = index_ || outcome_}; }
    [[nodiscard]] CohortPlace place(const Screener& screener, std::size_t patient) const;

private:
    std::optional<std::size_t> add(std::string_view what, const std::string& text, const Vocabulary& vocabulary);
    [[nodiscard]] std::optional<FollowUp> follow(const Screener& screener, std::size_t patient,
                                                 std::int32_t index_day) const;

    CohortWords words_;
    Trial trial_;
    std::size_t row_count_;
    std::int32_t horizon_ = 0;
    /// Among the trial's criteria
    std::optional<std::size_t> cohort_;
    std::optional<std::size_t> index_;
    std::optional<std::size_t> outcome_;
};

} // namespace fcm
