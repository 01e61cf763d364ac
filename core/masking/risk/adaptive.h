#pragma once

#include "core/masking/risk/risk_cohort.h"

namespace fcm {

/// How many patients' notes affirm each concept that the masked text shows.
std::unordered_map<ConceptIndex, std::size_t> patients_by_concept(const RiskCohort& cohort, const MaskOptions& options);

/// `rules` with lifts such that, at every level, each concept shows in the notes of at least `k` patients, and is
/// affirmed of either none or at least `k`. A mention that a reviewer masked further is held to this from its own
/// level. The lifts hold for this cohort alone. Throws SettingError if `k` is less than 1.
MaskRules adapt_rules(const RiskCohort& cohort, MaskRules rules, int k, const Progress& progress = {});

} // namespace fcm
