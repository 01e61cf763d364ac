#pragma once

#include "core/privacy/accountant.h"

namespace fcm {

/// An upper bound on ε from the discretised loss of releases that have been checked, the worse of both directions.
/// It is infinite if no grid of bounded size can hold them.
double composed_epsilon(std::span<const GaussianReleases> releases, double delta);

} // namespace fcm
