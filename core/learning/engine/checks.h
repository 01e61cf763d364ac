#pragma once

#include "core/privacy/exact_sum.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>

namespace fcm {

inline void require(bool holds, const char* message) {
    if (!holds) {
        throw std::invalid_argument(message);
    }
}

inline bool rises(std::span<const std::int64_t> values) {
    return std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
}

/// Checks the arguments of Learner::add_clipped_gradients.
inline void require_step(std::int64_t size, std::int64_t patients, std::span<const float> weights,
                         std::span<const std::int64_t> sample, Clip clip, std::span<const double> sum) {
    require(std::ssize(weights) == size && sum.size() == weights.size(), "The weights are misshapen.");
    require(clip.norm > 0, "The clipping norm is not positive.");
    require(sample.empty() || (rises(sample) && sample.front() >= 0 && sample.back() < patients),
            "The sample is out of order or out of range.");
}

} // namespace fcm
