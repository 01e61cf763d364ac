#pragma once

#include "core/privacy/accountant.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// δ(ε) straight from its definition, in long double and with no code from the accountant.

namespace fcm::test {

using Real = long double;

inline Real tail(Real z) { return std::erfc(z / std::numbers::sqrt2_v<Real>) / 2; }

inline Real density(Real z) { return std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi_v<Real>); }

/// The chance of the output z (in deviations) with the patient, over its chance without.
inline Real likelihood_ratio(const GaussianReleases& release, Real z) {
    const Real shift = 1 / Real{release.noise};
    return 1 - Real{release.rate} + release.rate * std::exp(shift * (z - shift / 2));
}

/// For one release, at any `factor` = exp(ε), in the direction of removal or of addition.
inline Real one_way_delta(const GaussianReleases& release, Real factor, bool removal) {
    const Real rate = release.rate;
    const Real shift = 1 / Real{release.noise};
    const Real ratio = removal ? factor : 1 / factor;
    if (ratio <= 1 - rate) {
        return removal ? 1 - factor : 0;
    }
    const Real z = std::log((ratio - (1 - rate)) / rate) / shift + shift / 2;
    return removal ? rate * tail(z - shift) - (factor - (1 - rate)) * tail(z)
                   : (1 - factor * (1 - rate)) * tail(-z) - factor * rate * tail(shift - z);
}

inline Real exact_delta(const GaussianReleases& release, Real epsilon) {
    return std::max(one_way_delta(release, std::exp(epsilon), true), one_way_delta(release, std::exp(epsilon), false));
}

/// For two releases, by integrating over the output of the first.
inline Real exact_delta(const GaussianReleases& first, const GaussianReleases& second, Real epsilon) {
    constexpr Real width = 1.0L / 256;
    const Real factor = std::exp(epsilon);
    Real removal = 0;
    Real addition = 0;
    for (int i = -12 * 256; i < 15 * 256; ++i) {
        const Real ratio = likelihood_ratio(first, i * width);
        const Real chance = density(i * width) * width;
        removal += chance * ratio * one_way_delta(second, factor / ratio, true);
        addition += chance * one_way_delta(second, factor * ratio, false);
    }
    return std::max(removal, addition);
}

/// What one attack on many releases achieves: it adds up the outputs, and applies the best threshold.
inline Real summing_attack_delta(const GaussianReleases& releases, Real epsilon) {
    const auto count = static_cast<Real>(releases.count);
    const Real deviation = releases.noise * std::sqrt(count);
    Real best = 0;
    for (int tenths = 0; tenths < 150; ++tenths) {
        const Real threshold = tenths / 10.0L;
        Real flagged = 0;
        Real chance = std::pow(1 - Real{releases.rate}, count); // Of being sampled k times.
        for (int k = 0; k <= releases.count; ++k) {
            flagged += chance * tail(threshold - k / deviation);
            chance *= (count - k) / (k + 1) * releases.rate / (1 - Real{releases.rate});
        }
        best = std::max(best, flagged - std::exp(epsilon) * tail(threshold));
    }
    return best;
}

} // namespace fcm::test
