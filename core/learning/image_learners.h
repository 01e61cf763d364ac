#pragma once

#include "core/learning/engine/image_model.h"

// Learners over images, whose weights end with the frame of feature_frame.h. Their gradients leave the frame out.

namespace fcm {

ModelShape image_model_shape(const ImageModel& model);

/// `model`, with the frame that ends `weights`.
ImageModel framed(ImageModel model, std::span<const float> weights);

/// What a frozen backbone made of some images, patient by patient.
struct PooledExamples {
    std::vector<float> features; ///< A row for each image
    std::vector<std::int64_t> patient_starts{0};
    std::vector<float> targets;
};

/// Trains the head alone. That is too little work for a GPU, so it runs on the CPU, without the engine.
std::unique_ptr<Learner> head_learner(const ModelShape& shape, PooledExamples examples);

/// Trains the head and a part of the backbone, or all of it.
std::unique_ptr<Learner> tuning_learner(ImageModel model, ImageExamples examples, ImageResources resources);

} // namespace fcm
