#pragma once

#include "core/learning/engine/engine.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

// Image models as plain data. Images are square, 8-bit and grey, row by row, with 0 for black.

namespace fcm {

/// Huang et al. 2017; He et al. 2016, with two convolutions in a layer, as in ResNet-18 and ResNet-34; and DINOv2,
/// which is only used frozen.
enum class Family : std::uint8_t { densenet, resnet, transformer };

/// Of each of a transformer's heads of attention.
inline constexpr std::int64_t head_width = 64;

/// The defaults are DenseNet-121's.
struct BackboneShape {
    std::int64_t stem = 64;
    std::int64_t growth = 32;                        ///< 0 in a ResNet
    std::int64_t bottleneck = 128;                   ///< Likewise
    std::vector<std::int64_t> blocks{6, 12, 24, 16}; ///< Layers in each
    Family family = Family::densenet;
    /// A transformer has one block, as wide as its stem. These are a patch's side, and the patches that it has a side.
    std::int64_t patch = 0;
    std::int64_t grid = 0;

    /// The channels that enter a block, and that leave it.
    [[nodiscard]] std::int64_t inputs_of(std::size_t block) const;
    [[nodiscard]] std::int64_t outputs_of(std::size_t block) const;
    [[nodiscard]] std::int64_t features() const { return outputs_of(blocks.size() - 1); }
    /// A smaller image would be pooled away.
    [[nodiscard]] std::int64_t smallest_side() const { return std::max(patch, std::int64_t{2} << blocks.size()); }

    /// As timm names them. Blocks and layers count from 0 here.
    [[nodiscard]] std::string stem_conv_name() const { return family == Family::densenet ? "features.conv0" : "conv1"; }
    [[nodiscard]] std::string stem_norm_name() const { return family == Family::densenet ? "features.norm0" : "bn1"; }
    [[nodiscard]] std::string layer_name(std::size_t block, std::int64_t layer) const;

    bool operator==(const BackboneShape&) const = default;
};

inline BackboneShape resnet_shape(std::int64_t stem, std::vector<std::int64_t> blocks) {
    return {stem, 0, 0, std::move(blocks), Family::resnet};
}

inline BackboneShape transformer_shape(std::int64_t width, std::int64_t layers, std::int64_t patch, std::int64_t grid) {
    return {width, 0, 0, {layers}, Family::transformer, patch, grid};
}

/// What follows each block of a DenseNet but the last.
std::string transition_name(std::size_t block);

struct DenseTensor {
    std::vector<std::int64_t> shape;
    std::vector<float> values; ///< Row-major

    bool operator==(const DenseTensor&) const = default;
};

struct Backbone {
    BackboneShape shape;
    /// With timm's names and layouts, or for a transformer Hugging Face's. It may also hold "classifier.weight" and
    /// "classifier.bias".
    std::map<std::string, DenseTensor> tensors;
    /// A grey value in 0..1 becomes three channels of (value − mean) / deviation.
    std::array<float, 3> mean{0.485F, 0.456F, 0.406F};
    std::array<float, 3> deviation{0.229F, 0.224F, 0.225F};
    std::string digest; ///< Of all the above, if it was loaded from a file: for a study to pin
};

/// What training changes. Batch statistics never change.
enum class Tuning : std::uint8_t { head, last_block, whole };

/// A backbone under a linear head. Its weights are one flat vector: those of head(), and then the change to each of
/// tuned_tensors(), in units of `change_scale`. Everything here must be public or paid for.
struct ImageModel {
    std::shared_ptr<const Backbone> backbone;
    Tuning tuning = Tuning::last_block;
    std::int64_t outputs = 0;

    /// The head's input is (feature − centre) · feature_scale. An empty centre is zero.
    std::vector<float> centre;
    float feature_scale = 0.04F;
    /// Lets one learning rate and one clipping norm serve both a new head and a trained backbone.
    float change_scale = 0.01F;

    [[nodiscard]] ModelShape head() const { return {.inputs = backbone->shape.features(), .outputs = outputs}; }
    [[nodiscard]] std::int64_t size() const;
};

struct TensorPlace {
    std::string name;
    std::vector<std::int64_t> shape;
    std::int64_t offset = 0; ///< In a model's weights. Only tuned_tensors() sets it.

    [[nodiscard]] std::int64_t size() const;
};

/// Every tensor that a backbone of this shape needs, from its input to its output.
std::vector<TensorPlace> backbone_tensors(const BackboneShape& shape);

std::vector<TensorPlace> tuned_tensors(const ImageModel& model);

/// The network that `weights` stand for, as timm would hold it: the changes are added, and the head, its centre and
/// its scale become the classifier.
Backbone trained_network(const ImageModel& model, std::span<const float> weights);

/// Untrained, for checks and tests.
Backbone random_backbone(const BackboneShape& shape, unsigned seed);

/// Images that are read when they are needed.
struct ImageSource {
    std::int64_t count = 0;
    std::int64_t side = 0;
    /// Fills in side × side pixels. Several threads may call it at once, and what it throws ends the work.
    std::function<void(std::int64_t image, std::span<std::uint8_t> pixels)> read;
};

/// Images, patient by patient.
struct ImageExamples {
    ImageSource images;
    std::vector<std::int64_t> patient_starts{0}; ///< Into the images
    std::vector<float> targets;                  ///< A row of 0, 1 and unknown_target for each image
};

/// How image work uses the computer. None of it changes a result by more than rounding.
struct ImageResources {
    std::string device = "cpu";
    int threads = 0;              ///< On the CPU; 0 for every core
    std::int64_t micro_batch = 0; ///< Images that a thread holds at once in a step without clipping; 0 suits the device
    /// For what the frozen layers make of each image, which is kept on the device between steps as far as it fits.
    std::int64_t cache_bytes = std::int64_t{512} << 20U;
    /// Called before each micro-batch, on any thread. What it throws ends the work.
    std::function<void()> check;
};

} // namespace fcm
