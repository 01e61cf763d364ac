#include "core/federation/methods/method.h"

#include "core/federation/study/step_size.h"

namespace fcm {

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

void move_model(ModelState& model, std::vector<float> change, double momentum) {
    add_scaled(model.weights, 1, change);
    if (momentum > 0 && !change.empty()) {
        add_scaled(change, momentum, model.velocity);
        add_scaled(model.weights, momentum, change);
        model.velocity = std::move(change);
    }
}

} // namespace fcm
