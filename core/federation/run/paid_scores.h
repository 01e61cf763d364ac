#pragma once

#include "core/federation/protocol/coordinator.h"

namespace fcm {

/// From the sum of the sites' noised histograms.
MultiLabelAuroc paid_scores(const Evaluation& evaluation, std::int64_t labels);

/// From each site's own.
std::vector<GroupScore> paid_groups(const Evaluation& evaluation, const Terms& terms);

} // namespace fcm
