#pragma once

#include "core/workflows/training/train.h"
#include "core/workspace/catalogue.h"

namespace fcm {

/// Those whose records it reads. One with coded facts alone is among them only if the study names a cohort.
std::vector<HospitalRecord> hospitals_of_study(Workspace& workspace, const Study& study);

/// Adds the records of a study's patients: every note, or only those of its cohort from before their index dates.
/// With an outcome, each patient is one record.
void add_study_patients(Project& project, const Study& study, const CohortScope& scope, CohortBuilder& builder,
                        const Progress& progress);

} // namespace fcm
