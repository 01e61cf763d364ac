#pragma once

#include <limits>

namespace fcm {

/// The largest relative error of one rounded operation on doubles.
inline constexpr double unit_roundoff = std::numeric_limits<double>::epsilon() / 2;

/// P(Z > z) for a standard normal Z.
double normal_tail(double z);

/// Its logarithm, which stays finite where the tail underflows.
double log_normal_tail(double z);

/// The z at which the tail is `chance`. It stays within ±38.
double normal_tail_inverse(double chance);

/// The ε of one unsampled Gaussian release (Balle and Wang 2018), with round-off resolved upwards.
double gaussian_epsilon(double noise, double delta);

} // namespace fcm
