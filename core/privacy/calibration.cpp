#include "core/privacy/accountant.h"
#include "core/privacy/checks.h"
#include "core/privacy/normal.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace fcm {
namespace {

/// The search ends when this share of the budget is left, or the noise is known to this share.
constexpr double tolerance = 2e-4;

/// By the central limit theorem, many sampled releases act as one Gaussian release.
double first_guess(double epsilon, double delta, double rate, double count) {
    double low = least_noise;
    double high = most_noise;
    while (high > low * (1 + tolerance / 8)) {
        const double middle = std::sqrt(low * high);
        (gaussian_epsilon(middle, delta) <= epsilon ? high : low) = middle;
    }
    const double unsampled = high * std::sqrt(count);
    const double shrunk = rate * unsampled;
    return rate == 1 ? unsampled : 1 / std::sqrt(std::log1p(1 / (shrunk * shrunk)));
}

struct Trial {
    double noise;
    double excess; ///< The logarithm of what was spent over what was aimed at: nearly linear in log(noise).
};

/// A secant step, which moves at least a little and at most tenfold.
double extrapolate(const Trial& latest, const std::optional<Trial>& previous) {
    double slope = -1.5;
    if (previous) {
        const double measured = (latest.excess - previous->excess) / std::log(latest.noise / previous->noise);
        slope = std::isfinite(measured) && measured < 0 ? measured : -1e-9;
    }
    const double distance = std::clamp(std::abs(latest.excess / slope), tolerance / 16, std::log(10.0));
    return latest.noise * std::exp(std::copysign(distance, latest.excess));
}

} // namespace

double calibrate_noise(double epsilon, double delta, double rate, std::int64_t count,
                       std::span<const GaussianReleases> alongside) {
    check_range("epsilon", epsilon, 1e-6, 1e6);
    check_range("rate", rate, least_rate, 1.0);
    check_range<std::int64_t>("count", count, 1, most_releases);
    const double committed = pld_epsilon(alongside, delta);
    if (committed >= epsilon) {
        throw SettingError(fmt::format("epsilon must be above the {} that the other releases already spend, not {}.",
                                       round_up(committed, 4), epsilon));
    }

    std::vector<GaussianReleases> all(alongside.begin(), alongside.end());
    all.push_back({0, rate, count});
    const double budget = epsilon - committed;
    double too_little = 0;
    double enough = std::numeric_limits<double>::infinity();
    std::optional<Trial> previous;
    double noise = first_guess(std::sqrt(budget * (epsilon + committed)), delta, rate, static_cast<double>(count));
    for (int trials = 1;; ++trials) {
        noise = std::clamp(noise, least_noise, most_noise);
        all.back().noise = noise;
        const double spent = pld_epsilon(all, delta);
        (spent <= epsilon ? enough : too_little) = noise;
        if (too_little == most_noise) {
            throw SettingError(fmt::format("epsilon {} is too small for any noise up to {}.", epsilon, most_noise));
        }
        if (enough == least_noise || enough <= too_little * (1 + tolerance) ||
            (spent <= epsilon && spent >= epsilon - tolerance * budget)) {
            return enough;
        }

        const Trial latest{noise, std::log(std::max(0.0, spent - committed) / (budget * (1 - tolerance / 2)))};
        noise = extrapolate(latest, previous);
        previous = latest;
        // Halving the bracket always ends, should the secant leave it or dawdle.
        constexpr int most_secant_trials = 12;
        if (trials >= most_secant_trials || !(noise > too_little && noise < enough)) {
            noise = too_little == 0 ? enough / 10 : std::min(too_little * 10, std::sqrt(too_little * enough));
        }
    }
}

} // namespace fcm
