#pragma once

#include "core/learning/engine/engine.h"

namespace fcm {

/// The model before training. It depends on the shape alone, so it is public.
std::vector<float> initial_weights(const ModelShape& shape);

} // namespace fcm
