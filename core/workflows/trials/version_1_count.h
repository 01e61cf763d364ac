#pragma once

#include <cstdint>

namespace fcm {

/// The 95% margin of a total of so many counts by release 0.1.0, whose noise was discrete Laplace, with δ = 0.
std::int64_t laplace_margin(double epsilon, int counts);

} // namespace fcm
