#include "core/learning/initial_weights.h"

#include "core/learning/engine/image_model.h"
#include "core/learning/knowledge.h"
#include "core/privacy/box_muller.h"
#include "core/privacy/noise.h"

#include <algorithm>
#include <cmath>

namespace fcm {
namespace {

/// Most labels are rare. Starting near that saves the first steps, and keeps negatives' gradients from being clipped.
constexpr float initial_logit = -3.5F;
/// Hints raise the likely patients from there.
constexpr float hinted_logit = -4.5F;
constexpr float head_logit = -2.3F;
constexpr float first_layer_deviation = 0.05F;

void fill_normal(std::span<float> values) {
    auto noise = NoiseSource::seeded(0);
    RandomWords words{};
    NormalValues normals{};
    for (const auto part : values | std::views::chunk(normals.size())) {
        noise.fill_words(words);
        box_muller(words, normals);
        std::copy_n(normals.begin(), part.size(), part.begin());
    }
}

} // namespace

std::vector<float> initial_weights(const ModelShape& shape) {
    std::vector<float> weights(shape.size());
    if (shape.hidden > 0) {
        fill_normal(weights);
        const float second_layer_deviation = 1 / std::sqrt(static_cast<float>(shape.hidden));
        for (const auto [index, weight] : std::views::enumerate(weights)) {
            weight *= index < shape.first_layer_size() ? first_layer_deviation : second_layer_deviation;
        }
    }
    const float framed_logit = shape.hints > 0 ? hinted_logit : head_logit;
    std::ranges::fill(std::span(weights).first(shape.layers_size()).last(shape.outputs),
                      (shape.frame > 0 && shape.tuned == 0 ? framed_logit : initial_logit) / ModelShape::bias_input);
    for (std::int64_t label = 0; label < shape.hints; ++label) {
        weights[((shape.inputs - shape.hints + label) * shape.outputs) + label] = starting_hint_weight();
    }
    return weights;
}

std::vector<float> initial_weights(const ImageModel& model) {
    auto weights = initial_weights(model.head());
    weights.resize(model.size());
    return weights;
}

} // namespace fcm
