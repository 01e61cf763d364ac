#include "core/privacy/noisy_count.h"

#include "core/privacy/checks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <ranges>
#include <vector>

namespace fcm {
namespace {

/// Coin by coin, since a logarithm of one uniform value would cut the tail off, and so need a δ.
std::int64_t geometric(double chance_to_go_on, NoiseSource& noise) {
    std::array<double, 1> coin{};
    for (std::int64_t steps = 0;; ++steps) {
        noise.fill_uniform(coin);
        if (coin[0] >= chance_to_go_on) {
            return steps;
        }
    }
}

} // namespace

std::int64_t noisy_count(std::int64_t exact, double epsilon, NoiseSource& noise) {
    check_range("epsilon", epsilon, least_count_epsilon, most_count_epsilon);
    // Rounding errs towards more noise, here and in the coin.
    const double chance = std::nextafter(std::exp(-epsilon), 1.0);
    const std::int64_t up = geometric(chance, noise);
    return exact + up - geometric(chance, noise);
}

std::int64_t count_margin(double epsilon, int counts) {
    constexpr double each_tail = 0.025;
    check_range("epsilon", epsilon, least_count_epsilon, most_count_epsilon);
    check_range("The number of counts", counts, 1, 1000);
    // The summed noise is the difference of two negative binomial values.
    std::vector<double> chances(static_cast<std::size_t>((counts + (40 * std::sqrt(counts))) / epsilon) + 2);
    double logarithm = counts * std::log(-std::expm1(-epsilon));
    for (const auto [value, chance] : std::views::enumerate(chances)) {
        chance = std::exp(logarithm);
        logarithm += std::log(static_cast<double>(value + counts) / static_cast<double>(value + 1)) - epsilon;
    }
    std::vector<double> above(chances.size());
    std::exclusive_scan(chances.rbegin(), chances.rend(), above.rbegin(), 0.0);
    return *std::ranges::partition_point(
        std::views::iota(std::int64_t{0}, std::ssize(chances)), [&](std::int64_t margin) {
            return std::inner_product(above.begin() + margin, above.end(), chances.begin(), 0.0) > each_tail;
        });
}

} // namespace fcm
