#include "core/privacy/renyi.h"

#include "core/privacy/normal.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace fcm {
namespace {

/// The orders that other accountants use, so that the figure can be compared with published ones.
std::vector<double> customary_orders() {
    std::vector<double> orders;
    for (int tenths = 11; tenths < 110; ++tenths) {
        orders.push_back(tenths / 10.0);
    }
    for (int order = 11; order < 64; ++order) {
        orders.push_back(order);
    }
    orders.insert(orders.end(), {128, 256, 512, 1024});
    return orders;
}

/// An upper bound on log E[(likelihood ratio)^order] for one release, by the two binomial series of Mironov, Talwar
/// and Zhang 2019, who also show that this direction is the larger one.
double log_moment(double noise, double rate, double order) {
    const auto unsampled = [&](double power) { return power * (power - 1) / (2 * noise * noise); };
    if (rate == 1) {
        return unsampled(order) * (1 + 16 * unit_roundoff);
    }
    const double log_in = std::log(rate);
    const double log_out = std::log1p(-rate);
    const double crossing = noise * noise * (log_out - log_in) + 0.5; // Where both parts of the mixture are equal.
    const auto log_part = [&](double power, double side) {
        return power * log_in + (order - power) * log_out + unsampled(power) +
               log_normal_tail(side * (power - crossing) / noise);
    };

    constexpr int most_terms = 2000;
    double log_scale = 0;
    double sum = 0;
    double log_binomial = 0;
    double sign = 1;
    for (int i = 0;; ++i) {
        const double below = log_binomial + log_part(i, 1);
        const double above = log_binomial + log_part(order - i, -1);
        if (const double largest = std::max(below, above); largest > log_scale) {
            sum *= std::exp(log_scale - largest);
            log_scale = largest;
        }
        const double term = std::exp(below - log_scale) + std::exp(above - log_scale);
        sum += sign * term;
        // Past the order, terms shrink and alternate, so a sum that ends on a positive one is too high.
        if (i == order || (i > order && sign > 0 && (term < 1e-14 * sum || i > most_terms))) {
            break;
        }
        log_binomial += std::log(std::abs(order - i) / (i + 1));
        sign = i > order ? -sign : sign;
    }
    const double moment = log_scale + std::log(sum);
    return moment + 32 * unit_roundoff * ((order + 10) * (order + 10) + unsampled(order));
}

} // namespace

double epsilon_from_moment(double log_moment, double tilt, double delta) {
    return (log_moment - std::log(delta) - std::log1p(tilt)) / tilt - std::log1p(1 / tilt);
}

double renyi_epsilon(std::span<const GaussianReleases> releases, double delta) {
    if (releases.empty()) {
        return 0;
    }
    const auto epsilon_at = [&](double order) {
        double total = 0;
        for (const auto& release : releases) {
            total += static_cast<double>(release.count) * log_moment(release.noise, release.rate, order);
        }
        return epsilon_from_moment(total, order - 1, delta);
    };
    // ε falls and then rises with the order, so bisect on its slope.
    static const std::vector<double> orders = customary_orders();
    std::size_t low = 0;
    std::size_t high = orders.size() - 1;
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (epsilon_at(orders[middle]) <= epsilon_at(orders[middle + 1])) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return std::max(0.0, epsilon_at(orders[low]));
}

} // namespace fcm
