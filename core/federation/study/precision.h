#pragma once

#include "core/federation/study/privacy_plan.h"

namespace fcm {

/// How wide a real run's 95% intervals will be, in a sentence or two. `cases` are those of each label among all the
/// `patients` at all the `sites`. It rests on exact counts, so it stays on this computer. Empty without privacy.
std::string forecast_precision(const PrivacyPlan& plan, int sites, double patients, std::vector<double> cases);

} // namespace fcm
