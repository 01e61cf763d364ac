#pragma once

#include "core/federation/cohort_data.h"
#include "core/federation/study/privacy_plan.h"
#include "core/privacy/outlet.h"

namespace fcm {

/// The labels of a real run that names none, as positions among the cohort's. That a label exists at all can give a
/// patient away, so these are the labels whose noised count among the patients trained on passes a threshold, which
/// one patient's own labels reach with the release's failure chance at most (Gopi et al. 2020). If too many
/// pass, those with the largest noised counts are kept.
std::vector<int> choose_labels(const CohortData& cohort, int fold, const PrivacyPlan& plan, Outlet& outlet);

} // namespace fcm
