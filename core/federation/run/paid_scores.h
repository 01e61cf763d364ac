#pragma once

#include "core/federation/protocol/coordinator.h"

namespace fcm {

/// The sum over the sites that answered.
NoisedHistograms total_histograms(const Evaluation& evaluation);

/// From each site's own histograms.
std::vector<GroupScore> paid_groups(const Evaluation& evaluation, const Terms& terms);

} // namespace fcm
