#pragma once

#include "core/federation/study/privacy_plan.h"

// A study in words, for those who have never seen its settings.

namespace fcm {

/// Headings, each with a sentence.
using Facts = std::vector<std::pair<std::string, std::string>>;

/// Its purpose, protocol, ethics reference and contact.
Facts study_credentials(const Study& study);

/// What a study of training learns, from what, and how.
Facts study_design(const Study& study);

/// For the ledger: "Heart study: a model of Heart, Lung, from notes at level 1".
std::string study_in_brief(const Study& study);

/// What a reply to the task holds: "Noised patient count and context".
std::string reply_in_words(const PrivacyPlan& plan, Task task);

/// The parts that are given.
Facts cohort_facts(const CohortWords& words);

} // namespace fcm
