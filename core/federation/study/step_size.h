#pragma once

#include "core/federation/study/privacy_plan.h"

// How far a step goes. Every input is public or has been paid for.

namespace fcm {

/// What a site's sums are divided by, and what FedAvg weights it by. Noise can make a count tiny or negative.
double usable_size(double noised_size, const PrivacyPlan& plan);

/// The share of the variance of a site's mean gradient that is not noise. To weight by size times this is to weight by
/// the inverse of that variance.
double reliability(const Study& study, const PrivacyPlan& plan, double size);

/// The deviation that one step's noise has in each coordinate of the federation's mean gradient.
double gradient_noise(const Study& study, const PrivacyPlan& plan, std::span<const double> sizes,
                      std::span<const double> weights);

/// The study's learning rate. The automatic one is the largest that is stable, lowered so that the noise of all the
/// steps together leaves a set deviation in a logit.
double learning_rate(const Study& study, double gradient_noise);

/// Nesterov momentum on the coordinator. Noise undoes its gain, so only an automatic run without privacy has any: the
/// baseline by which privacy's cost is judged should not be a weak one.
double momentum(const Study& study);

/// What a sum of gradients is multiplied by to change the weights. `size` is as usable_size gives it.
double gradient_scale(const Study& study, double learning_rate, double size);

} // namespace fcm
