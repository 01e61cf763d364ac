#pragma once

#include "core/privacy/noise.h"

// The geometric mechanism of Ghosh, Roughgarden and Sundararajan (2009), for a count that one patient moves by at most
// 1. It gives ε with δ = 0. Both functions throw SettingError for an ε out of range.

namespace fcm {

inline constexpr double least_count_epsilon = 0.001;
inline constexpr double most_count_epsilon = 1000;

/// Unbiased, so it may be negative. The noise is a whole number, whose digits give nothing away.
std::int64_t noisy_count(std::int64_t exact, double epsilon, NoiseSource& noise);

/// The least margin that holds the summed noise of so many counts (1 to 1000) at least 95% of the time.
std::int64_t count_margin(double epsilon, int counts = 1);

} // namespace fcm
