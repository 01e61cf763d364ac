#include "core/privacy/gaussian_bound.h"

#include "core/privacy/normal.h"

#include <cmath>
#include <map>
#include <mutex>

// Each pair of ε and δ is a side above which no attack lies: recall ≤ δ + e^ε · false alarms. The least of those sides
// is a concave polygon. The Gaussian's curve is concave too, so it lies above the polygon if it does at each corner.

namespace fcm {
namespace {

struct PolygonSide {
    double slope;
    double delta;
};

/// From the flattest to the steepest. They lie closer together where the polygon bends most.
std::vector<PolygonSide> sides_of(const GaussianReleases& releases, double last_delta) {
    std::vector<PolygonSide> sides{{1, 1}};
    for (double delta = 0.999; sides.back().delta > last_delta;) {
        const PolygonSide side{std::exp(pld_epsilon({&releases, 1}, delta)), delta};
        if (side.slope <= sides.back().slope) {
            sides.back().delta = delta;
        } else {
            sides.push_back(side);
        }
        delta = std::max(last_delta, delta / (delta > sides.front().delta / 20 ? 1.15 : 1.7));
    }
    return sides;
}

double sampled_bound(const GaussianReleases& releases, double failure_chance) {
    const auto sides = sides_of(releases, failure_chance);
    const auto mu_through = [&](double false_alarms, double recall) {
        const double sound = 1 - failure_chance;
        return normal_tail_inverse(false_alarms / sound) - normal_tail_inverse((recall - failure_chance) / sound);
    };
    // The polygon is symmetric about the point where the flattest side meets its own mirror image.
    const double middle = (1 - sides.front().delta) / (1 + sides.front().slope);
    double mu = mu_through(middle, 1 - middle);
    for (const auto [flat, steep] : std::views::pairwise(sides)) {
        const double corner = std::min(middle, (flat.delta - steep.delta) / (steep.slope - flat.slope));
        mu = std::max(mu, mu_through(corner, std::min(1 - middle, flat.delta + (flat.slope * corner))));
    }
    return mu * (1 + 1e-6);
}

} // namespace

double gaussian_bound(const GaussianReleases& releases, double failure_chance) {
    const double unsampled = std::sqrt(static_cast<double>(releases.count)) / releases.noise * (1 + 1e-12);
    constexpr double largest_exponent = 600;
    if (releases.rate == 1 || pld_epsilon({&releases, 1}, failure_chance) > largest_exponent) {
        return unsampled;
    }
    // A site reviews its open offers every second.
    constexpr std::size_t most_known = 64;
    static std::mutex mutex;
    static std::map<std::tuple<double, double, std::int64_t, double>, double> known;
    const std::scoped_lock lock(mutex);
    const std::tuple key{releases.noise, releases.rate, releases.count, failure_chance};
    if (!known.contains(key)) {
        if (known.size() == most_known) {
            known.clear();
        }
        known.emplace(key, std::min(unsampled, sampled_bound(releases, failure_chance)));
    }
    return known.at(key);
}

} // namespace fcm
