#include "core/federation/methods/tables.h"

#include "core/context/private_context.h"
#include "core/federation/methods/releases.h"

#include <cmath>

namespace fcm {

Study question_study(double epsilon) { return {.epsilon = epsilon}; }

PrivacyPlan plan_count(const Study& study) {
    return plan_releases({{.name = release_name::count, .what = "count of candidates"}}, study);
}

PrivacyPlan plan_profile(const Study& study) {
    return plan_releases({{.name = release_name::profile,
                           .what = "profile of the notes",
                           .size = patient_context_size,
                           .sensitivity = patient_context_norm}},
                         study);
}

std::int64_t count_margin(const Study& study, int counts) {
    constexpr double deviations_at_95 = 1.96;
    constexpr double variance_of_rounding = 1.0 / 12;
    const double variance = std::pow(plan_count(study).releases.front().deviation(), 2) + variance_of_rounding;
    return std::llround(std::ceil(deviations_at_95 * std::sqrt(counts * variance)));
}

} // namespace fcm
