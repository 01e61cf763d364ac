#pragma once

#include "core/privacy/accountant.h"

#include <vector>

namespace fcm {

/// The privacy loss of one release, on a grid. It overstates δ at every ε, alone and in any composition.
struct LossDistribution {
    double step = 0;            ///< The grid's spacing.
    std::int64_t first = 0;     ///< masses[i] is the chance of a loss of (first + i) · step.
    std::vector<double> masses; ///< Upper bounds, so they may add up to slightly more than 1.
    double infinite_mass = 0;   ///< The tail that was cut off.
    double drift = 0;           ///< How far round-off may have lowered any loss.
    std::int64_t count = 1;     ///< How often the release is repeated.

    [[nodiscard]] double loss(std::size_t i) const {
        return static_cast<double>(first + static_cast<std::int64_t>(i)) * step;
    }
    [[nodiscard]] double mean() const;
    /// An upper bound on log Σ mass · exp(tilt · loss), for a tilt from 0 to steepest_tilt / step.
    [[nodiscard]] double log_moment(double tilt) const;

    static constexpr double steepest_tilt = 8;
};

struct LossDirections {
    LossDistribution removal;  ///< The data with the patient, against the data without.
    LossDistribution addition; ///< The reverse.
};

struct LossRange {
    double low;
    double high;
};

/// The removal losses between which all but `tail` of the chance lies, at each end.
LossRange loss_range(const GaussianReleases& release, double tail);

/// An estimate of the variance of one release's loss, for choosing a grid.
double loss_variance(const GaussianReleases& release);

/// The pessimistic "connect the dots" discretisation of Doroshenko et al. 2022.
LossDirections discretise(const GaussianReleases& release, double step, double tail);

} // namespace fcm
