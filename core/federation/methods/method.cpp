#include "core/federation/methods/method.h"

#include "core/federation/study/step_size.h"

#include <numeric>

namespace fcm {
namespace {

/// Whether the change would more than take back the last one, so that the steps swing ever wider, as when all the notes
/// are much alike. Noise points nowhere, and so cannot set this off.
bool has_overshot(std::span<const float> last, std::span<const float> change) {
    constexpr double least_cosine = 0.5;
    const auto dot = [&](std::span<const float> one, std::span<const float> other) {
        return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0);
    };
    const double back = -dot(last, change);
    const double squared = dot(last, last);
    return back > squared && back > least_cosine * std::sqrt(squared * dot(change, change));
}

} // namespace

const Method& method_of(const Study& study) {
    // The first that suits the study.
    static const std::array methods{
        &secure_sum(),
        &asynchronous(),
        &averaging(),
    };
    return **std::ranges::find_if(methods, [&](const Method* method) { return method->suits(study); });
}

std::vector<double> Method::weigh(const Study& /*study*/, std::span<const SiteFacts> sites) const {
    auto weights = sites | std::views::transform(&SiteFacts::size) | std::ranges::to<std::vector>();
    for (const double total = std::ranges::fold_left(weights, 0.0, std::plus()); double& weight : weights) {
        weight /= total;
    }
    return weights;
}

double update_scale(const Study& study, double learning_rate, double size) {
    return study.privacy == Mechanism::update ? 1 : gradient_scale(study, learning_rate, size);
}

void move_model(const Study& study, ModelState& model, std::vector<float> change) {
    constexpr double slowing = 2;
    if (change.empty()) {
        return;
    }
    const double kept = momentum(study);
    if (!study.learning_rate && study.privacy != Mechanism::update && has_overshot(model.velocity, change)) {
        // The best model lies within the last step, and a step as long would jump over it again.
        add_scaled(model.weights, -(1 + kept) / 2, std::exchange(model.velocity, {}));
        model.learning_rate /= slowing;
        return;
    }
    add_scaled(model.weights, 1, change);
    add_scaled(change, kept, model.velocity);
    add_scaled(model.weights, kept, change);
    model.velocity = std::move(change);
}

} // namespace fcm
