#include "core/privacy/composition.h"

#include "core/privacy/convolution.h"
#include "core/privacy/normal.h"
#include "core/privacy/renyi.h"

#include <algorithm>
#include <bit>
#include <cmath>

// The step, the tilt and the window's width decide only how tight the bound is. Any choice of them gives a valid one.

namespace fcm {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// The share of δ given up to each of: the releases' tails, the total's tail, and wrapping around.
constexpr double tail_share = 1e-4;
/// A grid adds about step² / 6 to the variance of each release's loss, which this keeps below 0.2%.
constexpr double steps_per_deviation = 10;
constexpr double fewest_cells = 1 << 10;
constexpr double most_cells = 1 << 17;
constexpr double most_points = 1 << 20;

/// The part of the total loss that is computed, and how.
struct Window {
    double top = infinity; ///< The chance of a greater total is at most tail_share · δ.
    double width = 0;
    double tilt = 0;
    double ceiling = infinity; ///< The ε that moments alone give: an estimate from above.
};

double choose_step(std::span<const GaussianReleases> releases, double total_count, double tail) {
    double variance = 0;
    double widest = 0;
    for (const auto& release : releases) {
        const auto [low, high] = loss_range(release, tail);
        widest = std::max(widest, high - low);
        variance += loss_variance(release) * static_cast<double>(release.count) / total_count;
    }
    constexpr double finest = 1e-12;
    const double for_variance = std::sqrt(variance) / steps_per_deviation;
    const double for_few_releases = widest * std::sqrt(total_count) / fewest_cells;
    return std::max({finest, widest / most_cells, std::min(for_variance, for_few_releases)});
}

/// Plans with Chernoff bounds: P(total > t) <= exp(log_moment(tilt) − tilt · t) for every tilt.
Window choose_window(std::span<const LossDistribution> parts, double delta) {
    const double log_tail = std::log(tail_share * delta);
    std::vector<std::pair<double, double>> moments;
    Window window;
    constexpr int rungs = 84; // Three to an octave, down to a tilt that is flat across most_points.
    for (int rung = 0; rung < rungs; ++rung) {
        const double tilt = LossDistribution::steepest_tilt / parts.front().step * std::exp2(-rung / 3.0);
        double moment = 0;
        for (const auto& part : parts) {
            moment += static_cast<double>(part.count) * part.log_moment(tilt);
        }
        moments.emplace_back(tilt, moment);
        window.top = std::min(window.top, (moment - log_tail) / tilt);
        if (const double epsilon = epsilon_from_moment(moment, tilt, delta); epsilon < window.ceiling) {
            window.ceiling = epsilon;
            // The full tilt would centre the total on ε, but it fattens the upper tail, which needs a wider window.
            window.tilt = 0.6 * tilt;
        }
    }

    double mean = 0;
    for (const auto& part : parts) {
        mean += static_cast<double>(part.count) * part.mean();
    }
    // What wraps around from above is magnified by exp(tilt · width), and what wraps from below is damped by it.
    double for_upper_tail = infinity;
    for (const auto& [tilt, moment] : moments) {
        if (tilt > window.tilt) {
            for_upper_tail = std::min(for_upper_tail, (moment - tilt * mean - log_tail) / (tilt - window.tilt));
        }
    }
    const double for_lower_tail = std::min(-log_tail / window.tilt, 4 * (window.top - mean));
    window.width = std::max({for_upper_tail, for_lower_tail, window.top - mean});
    return window;
}

/// Walks down from the window's top, adding up δ(ε) = E[max(0, 1 − exp(ε − total))], until it would pass `delta`.
double solve(std::span<const LossDistribution> parts, const Window& window, double delta) {
    const double step = parts.front().step;
    const auto size = std::bit_ceil(static_cast<std::size_t>(std::max(fewest_cells, window.width / step + 2)));
    const TiltedTotal total = convolve(parts, window.tilt, size);

    // From here on, chances are in units of δ. A second tail_share covers the round-off in finding the top.
    double budget = 1 - 2 * tail_share;
    double drift = 0;
    for (const auto& part : parts) {
        budget -= static_cast<double>(part.count) * part.infinite_mass / delta;
        drift += static_cast<double>(part.count) * part.drift;
    }
    const double sum_roundoff = 1e-8 + 8 * unit_roundoff * (std::abs(total.log_scale) + window.tilt * window.top);
    budget *= 1 - sum_roundoff;
    if (!(budget > 0)) {
        return infinity;
    }

    const auto top = static_cast<std::int64_t>(std::ceil(window.top / step));
    const auto bottom = std::max<std::int64_t>(-1, top - static_cast<std::int64_t>(size));
    const double log_scale = total.log_scale - std::log(delta);
    const double gap = -std::expm1(-step);
    const double decay = std::exp(-step);
    double spent = 0; // δ at this grid point.
    double slope = 0; // Σ chance · exp(loss − total), over totals from this grid point up.
    double squared_scales = 0;
    for (std::int64_t k = top; k > bottom; --k) {
        const double loss = static_cast<double>(k) * step;
        const double scale = std::exp(log_scale - window.tilt * loss);
        slope = slope * decay + std::max(0.0, total.weights[static_cast<std::size_t>(k) % size]) * scale;
        const double largest_share = std::min(1.0, static_cast<double>(top - k + 1) * step);
        squared_scales += scale * scale;
        const double room = budget - spent - total.error * std::sqrt(squared_scales) * largest_share;
        if (!(room > gap * slope)) {
            const double within_cell = room > 0 ? std::max(-step, std::log1p(-room / slope)) : 0;
            return loss + within_cell + drift + 8 * unit_roundoff * (std::abs(loss) + step);
        }
        spent += gap * slope;
    }
    return static_cast<double>(bottom) * step * (1 + 8 * unit_roundoff) + drift;
}

} // namespace

double composed_epsilon(std::span<const GaussianReleases> releases, double delta) {
    double total_count = 0;
    for (const auto& release : releases) {
        total_count += static_cast<double>(release.count);
    }
    const double tail = tail_share * delta / total_count;
    double step = choose_step(releases, total_count, tail);
    for (int attempt = 0; attempt < 4; ++attempt) {
        std::vector<LossDistribution> removal;
        std::vector<LossDistribution> addition;
        for (const auto& release : releases) {
            auto directions = discretise(release, step, tail);
            removal.push_back(std::move(directions.removal));
            addition.push_back(std::move(directions.addition));
        }
        const Window removal_window = choose_window(removal, delta);
        const Window addition_window = choose_window(addition, delta);
        const double points = std::max(removal_window.width, addition_window.width) / step + 2;
        if (points <= most_points) {
            return std::max({0.0, solve(removal, removal_window, delta), solve(addition, addition_window, delta)});
        }
        step *= 1.25 * points / most_points;
    }
    return infinity;
}

} // namespace fcm
