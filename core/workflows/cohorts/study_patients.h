#pragma once

#include "core/workflows/train.h"

namespace fcm {

/// Adds the records of a study's patients: every note, or only those of its cohort from before their index dates.
/// With an outcome, each patient is one record.
void add_study_patients(Project& project, const Study& study, const CohortScope& scope, CohortBuilder& builder,
                        const Progress& progress);

} // namespace fcm
