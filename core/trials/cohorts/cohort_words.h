#pragma once

#include <cstdint>
#include <string>

namespace fcm {

/// Whom a table or a study is about, from when, and to what end, as a person wrote it. Any part may be empty.
struct CohortWords {
    std::string cohort;  ///< A rule
    std::string index;   ///< YYYY-MM-DD, or an event, whose first day is each patient's own index date
    std::string outcome; ///< An event on a later day
    std::string horizon; ///< "30 days"
    /// YYYY-MM-DD: later records are left out, and everyone alive counts as followed until then.
    std::string as_of;

    [[nodiscard]] bool chooses_patients() const { return !cohort.empty() || !index.empty() || !as_of.empty(); }
    [[nodiscard]] std::int32_t horizon_days() const;
    /// "had admission within 30 days". Empty without an outcome.
    [[nodiscard]] std::string outcome_label() const;
    bool operator==(const CohortWords&) const = default;
};

/// Throws SettingError for a part that cannot be read, or that lacks another. It needs no vocabulary.
void validate(const CohortWords& words);

} // namespace fcm
