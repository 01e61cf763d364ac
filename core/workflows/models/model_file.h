#pragma once

#include "core/federation/run_result.h"

#include <filesystem>

namespace fcm {

/// A trained model, with all that is needed to apply it.
struct Model {
    std::vector<std::string> labels;
    int level = 1;
    FeatureKind features = FeatureKind::concepts;
    std::string vocabulary; ///< Its fingerprint
    ModelShape shape;
    std::vector<float> weights;
    bool is_covered = false; ///< By ε, so that it may leave the hospitals
    std::string privacy;     ///< What covers it, or why nothing does, in a sentence or two

    /// A model of images is this, with its classifier, and has no level, vocabulary, shape or weights.
    std::shared_ptr<const Backbone> network;
    int image_size = 0;
};

/// Those two members of the run's model.
bool is_covered(const RunResult& run);
std::string privacy_statement(const RunResult& run);

/// For images, it throws Error unless the run's backbone is on this computer, unchanged.
Model model_of(const RunResult& run);

/// As safetensors. Each layer is laid out as PyTorch's Linear is, and a network as timm's is.
std::string encode_model(const Model& model);

/// Throws Error, naming the file, unless it is what encode_model wrote.
Model load_model(const std::filesystem::path& file);

} // namespace fcm
