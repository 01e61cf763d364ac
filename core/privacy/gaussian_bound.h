#pragma once

#include "core/privacy/accountant.h"

namespace fcm {

/// A μ such that the releases give an attacker no more than one Gaussian release whose sensitivity is μ deviations
/// would, except with `failure_chance` (Dong, Roth and Su 2022). It is exact without sampling, which needs no such
/// chance. With sampling, the chance must be above 0, since the loss has a heavier tail than any useful Gaussian's.
double gaussian_bound(const GaussianReleases& releases, double failure_chance);

} // namespace fcm
