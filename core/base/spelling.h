#pragma once

#include <string>
#include <string_view>

// What stays of a name or an id, however it is typed or exported.

namespace fcm {

/// In lower case and Unicode's compatibility form, with single spaces.
std::string folded(std::string_view name);

/// Folded, and without the leading zeros that a spreadsheet drops.
std::string patient_key(std::string_view id);

} // namespace fcm
