#pragma once

#include "core/federation/study/privacy_plan.h"

// Questions: one noised sum from each hospital, with the whole of a study's ε. They are on the same scale as training.

namespace fcm {

struct TableQuestion;

inline constexpr double default_question_epsilon = 0.5;

/// The settings of a question. Only its ε, δ and level count, and the words that say what it is for.
Study question_study(double epsilon);

/// Of the patients who are likely to be eligible for a trial, and of those who may be.
PrivacyPlan plan_count(const Study& study);
/// Of all that a valid question asks.
PrivacyPlan plan_table(const TableQuestion& question, const Study& study);
/// Of the patients' context.
PrivacyPlan plan_profile(const Study& study);

/// The margin that holds the noise in a total of so many counts, each rounded to a whole number, 95% of the time.
std::int64_t count_margin(const Study& study, int counts = 1);

/// Of a given model's scores, on all of a site's patients.
PrivacyPlan plan_evaluation(const Study& study);

} // namespace fcm
