#include "core/federation/study/step_size.h"

#include "core/federation/methods/releases.h"

#include <cmath>

namespace fcm {
namespace {

/// The largest learning rate that is stable, and the deviation that all the steps' noise may leave in a weight.
struct Pace {
    double rate = 0;
    double noise = 0;
};

constexpr Pace plain_pace{150, 1.1};
/// The model starts nearer to its end.
constexpr Pace knowledge_pace{150, 0.7};
constexpr Pace mlp_pace{12, 1.1};
/// An image's features are dense, and say less about a label than a note's do.
constexpr Pace head_pace{11, 0.12};
constexpr Pace tuning_pace{15, 0.4};
/// Without clipping, nothing holds back the gradient of a common label.
constexpr double unclipped_share = 0.3;
constexpr double plain_momentum = 0.85;
/// A site's noise is as large as the chance in so many patients' gradients, for each unit of its variance over a run.
constexpr double patients_in_noise = 100;

Pace pace_of(const Study& study) {
    if (study.uses_images()) {
        return study.tuning == Tuning() ? head_pace : tuning_pace;
    }
    if (study.model == ModelKind::mlp) {
        return mlp_pace;
    }
    return study.uses_knowledge() ? knowledge_pace : plain_pace;
}

} // namespace

double usable_size(double noised_size, const PrivacyPlan& plan) {
    return std::max({noised_size, 2 * plan.deviation(release_name::size), 1.0});
}

double reliability(const Study& study, const PrivacyPlan& plan, double size) {
    const double variance =
        study.privacy == Mechanism::patient ? std::pow(plan.noise / study.sampling_rate, 2) / study.steps : 0;
    return size / (size + (patients_in_noise * variance));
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
    const auto [stable, allowed] = pace_of(study);
    const double largest = stable * (study.privacy == Mechanism::patient ? 1 : unclipped_share);
    return study.learning_rate.value_or(1 / std::hypot(1 / largest, gradient_noise * std::sqrt(study.steps) / allowed));
}

double gradient_scale(const Study& study, double learning_rate, double size) {
    return -learning_rate / (study.sampling_rate * size);
}

double momentum(const Study& study) {
    return study.privacy == Mechanism::none && !study.learning_rate && study.local_steps == 1 ? plain_momentum : 0;
}

} // namespace fcm
