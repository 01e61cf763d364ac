#pragma once

#include <cstdint>
#include <span>

// How much privacy a series of noisy releases spends; docs/accounting.md has the method. Every function is safe to
// call from any thread, and throws SettingError, naming the parameter, for an argument outside its stated range.

namespace fcm {

/// `count` releases of a sum of sensitivity 1 with Gaussian noise, each over a fresh Poisson sample of the patients.
/// Neighbouring data sets differ by adding or by removing one patient.
struct GaussianReleases {
    double noise;           ///< The noise's deviation, in units of the sensitivity: least_noise to most_noise.
    double rate = 1;        ///< Each patient's chance of being in a sample: least_rate to 1.
    std::int64_t count = 1; ///< 0 to most_releases.
};

inline constexpr double least_noise = 1e-3;
inline constexpr double most_noise = 1e9;
inline constexpr double least_rate = 1e-12;
inline constexpr double least_delta = 1e-30;
inline constexpr std::int64_t most_releases = 1'000'000'000;
/// How many different pairs of noise and rate, with a rate below 1, one composition may hold.
inline constexpr int most_sampled_kinds = 64;

/// An upper bound on the ε of all the releases together, from their privacy loss distribution. It is exact when every
/// rate is 1, never above rdp_epsilon, and independent of the releases' order. `delta` is from least_delta to below 1.
double pld_epsilon(std::span<const GaussianReleases> releases, double delta);

/// The looser upper bound of the moments (Rényi) accountant.
double rdp_epsilon(std::span<const GaussianReleases> releases, double delta);

/// Nearly the least noise at which `count` releases (at least 1), together with `alongside`, have a pld_epsilon of at
/// most `epsilon` (1e-6 to 1e6). The result has been checked with pld_epsilon itself, so it never overshoots.
double calibrate_noise(double epsilon, double delta, double rate, std::int64_t count,
                       std::span<const GaussianReleases> alongside = {});

/// The least number with `decimals` places (0 to 12) that is not below `epsilon`, for display. Infinity stays.
double round_up(double epsilon, int decimals);

} // namespace fcm
