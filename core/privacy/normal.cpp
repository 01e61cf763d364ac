#include "core/privacy/normal.h"

#include <cmath>
#include <numbers>

namespace fcm {
namespace {

constexpr double far_tail = 30;

double log_density(double z) { return -(z * z + std::log(2 * std::numbers::pi)) / 2; }

/// The tail divided by the density, for z >= 0.
double mills_ratio(double z) {
    if (z < far_tail) {
        return normal_tail(z) / std::exp(log_density(z));
    }
    double denominator = z; // Laplace's continued fraction, which has converged by this depth.
    for (int depth = 8; depth > 0; --depth) {
        denominator = z + depth / denominator;
    }
    return 1 / denominator;
}

} // namespace

double normal_tail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

double log_normal_tail(double z) {
    return z < far_tail ? std::log(normal_tail(z)) : log_density(z) + std::log(mills_ratio(z));
}

double normal_tail_inverse(double chance) {
    double low = -38;
    double high = 38;
    while (high - low > 1e-13) {
        const double middle = (low + high) / 2;
        (normal_tail(middle) > chance ? low : high) = middle;
    }
    return (low + high) / 2;
}

double gaussian_epsilon(double noise, double delta) {
    // The loss is normal with deviation `shift` and mean shift²/2. Searching in its z-score avoids forming exp(ε).
    const double shift = 1 / noise;
    const auto holds = [&](double z) {
        constexpr double allowance = 1e-12;
        return normal_tail(z) * (1 + allowance) - std::exp(log_density(z)) * mills_ratio(z + shift) <= delta;
    };
    double low = -shift / 2;
    double high = far_tail;
    if (holds(low)) {
        return 0;
    }
    for (int halving = 0; halving < 90 && high - low > 1e-13; ++halving) {
        const double middle = (low + high) / 2;
        (holds(middle) ? high : low) = middle;
    }
    return shift * (high + shift / 2) + 16 * unit_roundoff * shift * (std::abs(high) + shift);
}

} // namespace fcm
