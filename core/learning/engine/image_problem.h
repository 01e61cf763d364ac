#pragma once

#include "core/learning/engine/image_model.h"

#include <algorithm>
#include <random>

// Invented images and weights, to check the engine on.

namespace fcm {

/// On images of `tiny_side`, they have odd sizes to pool, and maps with ghost norms beside maps without.
inline const BackboneShape tiny_densenet{.stem = 8, .growth = 4, .bottleneck = 32, .blocks = {2, 2, 3}};
inline const BackboneShape tiny_resnet = resnet_shape(4, {1, 2, 2});
inline constexpr std::int64_t tiny_side = 44;

struct ImageProblem {
    ImageModel model;
    ImageExamples examples;
    std::vector<float> weights;
    std::vector<std::int64_t> everyone;
};

inline ImageProblem random_image_problem(const BackboneShape& shape, Tuning tuning, std::int64_t side, int patients,
                                         int most_images, unsigned seed) {
    std::mt19937 random(seed);
    std::normal_distribution<float> normal(0, 0.3F);
    const auto draw = [&](std::int64_t count) {
        std::vector<float> values(count);
        std::ranges::generate(values, [&] { return normal(random); });
        return values;
    };
    ImageProblem problem{.model = {.backbone = std::make_shared<const Backbone>(random_backbone(shape, seed)),
                                   .tuning = tuning,
                                   .outputs = 3,
                                   .centre = draw(shape.features()),
                                   .feature_scale = 0.3F,
                                   .change_scale = 0.5F}};
    problem.weights = draw(problem.model.size());
    // The backbone starts near where it was.
    for (float& change : std::span(problem.weights).subspan(problem.model.head().size())) {
        change *= 0.03F;
    }
    auto& [images, starts, targets] = problem.examples;
    for (int patient = 0; patient < patients; ++patient) {
        starts.push_back(starts.back() + std::uniform_int_distribution(1, most_images)(random));
        problem.everyone.push_back(patient);
    }
    targets = draw(starts.back() * problem.model.outputs);
    std::ranges::transform(targets, targets.begin(), [](float lot) { return lot > 0.1F ? 1.0F : 0.0F; });
    if (!targets.empty()) {
        targets.back() = unknown_target;
    }
    images = {.count = starts.back(), .side = side, .read = [seed](std::int64_t image, std::span<std::uint8_t> pixels) {
                  std::mt19937 own((seed << 16U) + image);
                  const auto brightest = 64 + (own() % 192);
                  std::ranges::generate(pixels, [&] { return own() % brightest; });
              }};
    return problem;
}

} // namespace fcm
