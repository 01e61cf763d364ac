#pragma once

#include "core/federation/cohort.h"
#include "core/learning/engine/image_model.h"
#include "core/records/images/picture.h"
#include "core/workflows/training/train.h"

namespace fcm {

/// A row of the backbone's features for each of `count` pictures, each squeezed to a square of `side`. Several threads
/// may call `picture` at once.
std::vector<float> pooled_features(const Backbone& backbone, int side, std::int64_t count,
                                   const std::function<Picture(std::int64_t)>& picture,
                                   const ImageResources& resources);

/// How many images to hand to pooled_features at once.
std::int64_t feature_batch(std::string_view device);

/// The images that are not opted out. Their features are worked out once, and kept in the workspace.
Cohort build_image_cohort(Workspace& workspace, const Study& study, const std::shared_ptr<const Backbone>& backbone,
                          const Progress& progress, const CohortScope& scope);

} // namespace fcm
