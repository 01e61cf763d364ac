#include "core/federation/methods/tables.h"

#include "core/context/private_context.h"
#include "core/federation/methods/releases.h"
#include "core/federation/tables/table_estimates.h"
#include "core/learning/score_histogram.h"

#include <cmath>

namespace fcm {

Study question_study(double epsilon) { return {.epsilon = epsilon}; }

PrivacyPlan plan_count(const Study& study) {
    return plan_releases({{.name = release_name::count, .what = "count of candidates", .size = 2}}, study);
}

PrivacyPlan plan_table(const TableQuestion& question, const Study& study) {
    const TableCells cells(question);
    return plan_releases({{.name = release_name::table,
                           .what = "table of a cohort",
                           .size = static_cast<std::int64_t>(cells.size()),
                           .sensitivity = cells.sensitivity()}},
                         study);
}

PrivacyPlan plan_profile(const Study& study) {
    return plan_releases({{.name = release_name::profile,
                           .what = "profile of the notes",
                           .size = patient_context_size,
                           .sensitivity = patient_context_norm}},
                         study);
}

std::int64_t count_margin(const Study& study, int counts) {
    constexpr double variance_of_rounding = 1.0 / 12;
    const double variance = std::pow(plan_count(study).releases.front().deviation(), 2) + variance_of_rounding;
    return margin_for(std::sqrt(counts * variance));
}

PrivacyPlan plan_evaluation(const Study& study) {
    return plan_releases({{.name = release_name::final_scores,
                           .what = "score histograms",
                           .size = histogram_size * std::ssize(study.labels)}},
                         study);
}

} // namespace fcm
