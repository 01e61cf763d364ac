#pragma once

#include "core/base/error.h"

#include <fmt/format.h>

#include <string_view>

namespace fcm {

inline void require_setting(bool holds, std::string_view message) {
    if (!holds) {
        throw SettingError(std::string(message));
    }
}

/// Throws SettingError unless `low <= value <= high`, so NaN is refused too.
template <typename Number>
void check_range(std::string_view name, Number value, Number low, Number high) {
    if (!(value >= low && value <= high)) {
        throw SettingError(fmt::format("{} must be from {} to {}, not {}.", name, low, high, value));
    }
}

/// Throws SettingError unless `low <= value < 1`.
inline void check_below_one(std::string_view name, double value, double low) {
    if (!(value >= low && value < 1)) {
        throw SettingError(fmt::format("{} must be at least {} and below 1, not {}.", name, low, value));
    }
}

} // namespace fcm
