#pragma once

#include "core/learning/engine/image_model.h"

// Behind Engine::image_learner and Engine::features.

namespace fcm {

std::unique_ptr<Learner> make_image_learner(ImageModel model, ImageExamples examples, ImageResources resources);

std::vector<float> pooled_features(const Backbone& backbone, const ImageSource& images,
                                   const ImageResources& resources);

} // namespace fcm
