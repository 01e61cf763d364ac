#include "core/workflows/trials/version_1_count.h"

#include "core/privacy/checks.h"

#include <cmath>
#include <numeric>

namespace fcm {

std::int64_t laplace_margin(double epsilon, int counts) {
    constexpr double each_tail = 0.025;
    check_range("epsilon", epsilon, 0.001, 1000.0);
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
