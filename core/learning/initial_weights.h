#pragma once

#include "core/learning/engine/engine.h"

namespace fcm {

/// The model before training. It depends on the shape alone, so it is public.
std::vector<float> initial_weights(const ModelShape& shape);

/// A new head, and no change to the backbone.
std::vector<float> initial_weights(const ImageModel& model);

} // namespace fcm
