#pragma once

#include "core/learning/engine/layers.h"

namespace fcm {

/// DINOv2's vision transformer (Oquab et al. 2023), frozen. From 8-bit images × side × side to a row of features each.
std::function<at::Tensor(const at::Tensor& pixels)> vision_transformer(Parts parts, const Backbone& backbone);

} // namespace fcm
