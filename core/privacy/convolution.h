#pragma once

#include "core/privacy/loss_distribution.h"

namespace fcm {

/// The distribution of a total loss, tilted so that its far tail stands clear of the FFT's round-off: the chance of a
/// total of k · step is at most (weights[k mod size] + its error) · exp(log_scale − tilt · k · step).
struct TiltedTotal {
    std::vector<double> weights;
    double log_scale = 0;
    double error = 0; ///< A bound on the Euclidean norm of the weights' errors.
};

/// Adds up independent losses, each `count` times, by FFT. They share one step, and `size` is a power of two.
TiltedTotal convolve(std::span<const LossDistribution> parts, double tilt, std::size_t size);

} // namespace fcm
