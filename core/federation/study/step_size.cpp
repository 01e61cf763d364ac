#include "core/federation/study/step_size.h"

#include "core/federation/methods/releases.h"

#include <cmath>

namespace fcm {
namespace {

constexpr double linear_rate = 100;
constexpr double mlp_rate = 8;
constexpr double logit_noise = 1.1;
/// An image's features are dense, and say less about a label than a note's do.
constexpr double image_rate = 15;
constexpr double image_logit_noise = 0.4;
/// Without clipping, nothing holds back the gradient of a common label.
constexpr double unclipped_share = 0.3;
constexpr double plain_momentum = 0.85;

} // namespace

double usable_size(double noised_size, const PrivacyPlan& plan) {
    return std::max({noised_size, 2 * plan.deviation(release_name::size), 1.0});
}

double gradient_noise(const Study& study, const PrivacyPlan& plan, std::span<const double> sizes,
                      std::span<const double> weights) {
    if (study.privacy != Mechanism::patient) {
        return 0;
    }
    double variance = 0;
    for (const auto [size, weight] : std::views::zip(sizes, weights)) {
        variance += std::pow(weight / (study.sampling_rate * size), 2);
    }
    return plan.noise * study.clip_norm * std::sqrt(variance / std::max(1, plan.honest_sites));
}

double learning_rate(const Study& study, double gradient_noise) {
    const double stable = study.uses_images() ? image_rate : study.model == ModelKind::linear ? linear_rate : mlp_rate;
    const double largest = stable * (study.privacy == Mechanism::patient ? 1 : unclipped_share);
    const double allowed = study.uses_images() ? image_logit_noise : logit_noise;
    return study.learning_rate.value_or(1 / std::hypot(1 / largest, gradient_noise * std::sqrt(study.steps) / allowed));
}

double gradient_scale(const Study& study, double learning_rate, double size) {
    return -learning_rate / (study.sampling_rate * size);
}

double momentum(const Study& study) {
    return study.privacy == Mechanism::none && !study.learning_rate && study.local_steps == 1 ? plain_momentum : 0;
}

} // namespace fcm
