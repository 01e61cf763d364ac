#pragma once

#include "core/base/progress.h"
#include "core/learning/engine/image_model.h"

#include <filesystem>

// DINOv2 as transformers saves it, and DenseNets, ResNet-18 and ResNet-34 as timm does: a folder with model.safetensors
// and, optionally, config.json.

namespace fcm {

inline constexpr std::string_view default_backbone = "facebook/dinov2-small";
inline constexpr std::string_view tunable_backbone = "timm/densenet121.tv_in1k";

/// The default one, unless it cannot be tuned so, or this computer has only the other.
std::string usual_backbone(Tuning tuning);

/// From a folder, a .safetensors file, or by name from the Hugging Face cache. The weights give the network's shape.
/// Never uses the network. Throws Error.
std::shared_ptr<const Backbone> load_backbone(std::string_view folder_or_name);

/// Of all that decides its features, and so not of its classifier.
std::string features_digest(const Backbone& backbone);

/// Whether load_backbone would find weights to read.
bool has_backbone(std::string_view folder_or_name);

/// As download_model does.
std::filesystem::path download_backbone(std::string_view name, const Progress& progress = {});

/// One .safetensors file with timm's names, which load_backbone reads without a config.json.
std::string encode_backbone(const Backbone& backbone, std::map<std::string, std::string> metadata);

/// Writes a folder that load_backbone and timm read. `labels` name the classifier's rows.
void save_backbone(const Backbone& backbone, const std::filesystem::path& folder,
                   std::span<const std::string> labels = {});

} // namespace fcm
