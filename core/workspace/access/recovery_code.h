#pragma once

#include <optional>
#include <string>

namespace fcm {

/// 140 random bits, in seven groups of four letters and digits that are hard to mistake for one another.
std::string make_recovery_code();
/// As it was printed, whatever its letter case, spaces and dashes, and with O read as 0 and I or L as 1. None if it
/// cannot be one.
std::optional<std::string> as_recovery_code(std::string_view typed);

} // namespace fcm
