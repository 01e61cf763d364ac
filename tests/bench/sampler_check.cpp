// Checks box_muller_error for every input, in about a minute:
//   packaging/dev build sampler_check && build/release/tests/sampler_check
// A value is a radius times a cosine or a sine. Each factor has 2³¹ inputs at most, so each is tried in full.

#include "core/privacy/box_muller.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace {

using fcm::box_muller_pairs;

constexpr std::uint64_t words_in_all = std::uint64_t{1} << 32U;

double radius_at(double prefix) { return std::sqrt(-2 * std::log(prefix * 0x1p-30)); }

/// At an angle of 0 the cosine is exactly 1. A word's last bit is never read.
double radius_error() {
    fcm::RandomWords words{};
    fcm::NormalValues values{};
    double worst = 0;
    for (std::uint64_t first = 0; first < words_in_all; first += 2 * box_muller_pairs) {
        for (std::size_t i = 0; i < box_muller_pairs; ++i) {
            words[i] = first + (2 * i);
        }
        fcm::box_muller(words, values);
        for (std::size_t i = 0; i < box_muller_pairs; ++i) {
            if (const double prefix = words[i] >> 2U; fcm::is_usual_radius(words[i])) {
                worst = std::max({worst, radius_at(prefix) - values[i], values[i] - radius_at(prefix + 1)});
            }
        }
    }
    return worst;
}

/// Of the cosine or the sine, seen through one radius, whose product with them is rounded once.
double angle_error() {
    constexpr double step = std::numbers::pi * 0x1p-31;
    fcm::RandomWords words{};
    fcm::NormalValues values{};
    std::fill_n(words.begin(), box_muller_pairs, 1U << 31U);
    fcm::box_muller(words, values);
    const double radius = values[0];
    double worst = 0;
    for (std::uint64_t first = 0; first < words_in_all; first += 4 * box_muller_pairs) {
        for (std::size_t i = 0; i < box_muller_pairs; ++i) {
            words[box_muller_pairs + i] = first + (4 * i);
        }
        fcm::box_muller(words, values);
        for (std::size_t i = 0; i < box_muller_pairs; ++i) {
            const double angle = (static_cast<std::int32_t>(words[box_muller_pairs + i]) >> 2) * step;
            worst = std::max({worst, std::abs((values[i] / radius) - std::cos(angle)),
                              std::abs((values[box_muller_pairs + i] / radius) - std::sin(angle))});
        }
    }
    return worst + step + 0x1p-24;
}

} // namespace

int main() {
    const double of_radius = radius_error();
    const double of_angle = angle_error();
    const double largest_radius = radius_at(0x1p18) + of_radius;
    const double bound = of_radius + (largest_radius * (of_angle + 0x1p-24));
    fmt::println("Radius {:.2e}, cosine and sine {:.2e}: a value is within {:.2e}, and {:.2e} is allowed for.",
                 of_radius, of_angle, bound, fcm::box_muller_error);
    return bound < fcm::box_muller_error ? 0 : 1;
}
