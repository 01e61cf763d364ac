#pragma once

#include "core/learning/backbones.h"

namespace fcm::test {

/// Writes an untrained ResNet that is large enough to tell invented pictures apart, and returns its folder.
inline std::string write_tiny_backbone(const std::filesystem::path& folder, unsigned seed = 1) {
    Backbone backbone = random_backbone(resnet_shape(12, {1, 1}), seed);
    backbone.mean = {0.4F, 0.5F, 0.6F};
    save_backbone(backbone, folder);
    return folder.string();
}

} // namespace fcm::test
