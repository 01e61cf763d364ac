#pragma once

#include "core/privacy/accountant.h"

namespace fcm {

/// The ε that follows from `log_moment` = log E[exp(tilt · loss)], which is the Rényi divergence of order tilt + 1
/// times tilt (Canonne, Kamath and Steinke 2020). It can be negative.
double epsilon_from_moment(double log_moment, double tilt, double delta);

/// The best such ε over the customary orders, for releases that have been checked.
double renyi_epsilon(std::span<const GaussianReleases> releases, double delta);

} // namespace fcm
