#include "core/learning/initial_weights.h"

#include "core/learning/engine/image_model.h"
#include "core/privacy/box_muller.h"
#include "core/privacy/noise.h"

#include <algorithm>
#include <cmath>

namespace fcm {
namespace {

/// Most labels are rare. Starting near that saves the first steps, and keeps negatives' gradients from being clipped.
constexpr float initial_logit = -3.5F;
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
    std::ranges::fill(std::span(weights).first(shape.layers_size()).last(shape.outputs),
                      initial_logit / ModelShape::bias_input);
    return weights;
}

std::vector<float> initial_weights(const ImageModel& model) {
    auto weights = initial_weights(model.head());
    weights.resize(model.size());
    return weights;
}

} // namespace fcm
