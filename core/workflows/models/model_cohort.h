#pragma once

#include "core/federation/local/partition.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/opening/project.h"

namespace fcm {

/// A workspace's patients, read as the model's own study read those that it was trained on. Throws Error if none of
/// them has any of its labels.
Cohort cohort_for(const Model& model, Project& project, const Progress& progress);

} // namespace fcm
