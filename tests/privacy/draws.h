#pragma once

#include "core/privacy/accountant.h"

#include <fmt/format.h>

#include <cmath>
#include <random>
#include <string>

namespace fcm::test {

/// Seeded settings for property tests, spread evenly over orders of magnitude.
class Draws {
public:
    double between(double low, double high) {
        return low * std::pow(high / low, static_cast<double>(random_() >> 11U) * 0x1p-53);
    }
    std::int64_t count(double high) { return static_cast<std::int64_t>(between(1, high)); }

private:
    std::mt19937_64 random_{1};
};

inline std::string describe(const GaussianReleases& releases, double delta, double epsilon) {
    return fmt::format("noise {}, rate {}, count {}, delta {}: epsilon {}", releases.noise, releases.rate,
                       releases.count, delta, epsilon);
}

inline double pld(const GaussianReleases& releases, double delta) { return pld_epsilon({&releases, 1}, delta); }
inline double rdp(const GaussianReleases& releases, double delta) { return rdp_epsilon({&releases, 1}, delta); }

} // namespace fcm::test
