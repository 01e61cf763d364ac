#pragma once

#include <string>
#include <string_view>

// What stays of a name, however it is typed or exported.

namespace fcm {

/// In lower case and Unicode's compatibility form, with single spaces.
std::string folded(std::string_view name);

} // namespace fcm
