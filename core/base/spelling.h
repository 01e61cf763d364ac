#pragma once

#include <string>
#include <string_view>

// What stays of a name or an id, however it is typed or exported.

namespace fcm {

/// In lower case and Unicode's compatibility form, with single spaces.
std::string folded(std::string_view name);

/// Folded, and without the leading zeros that a spreadsheet drops.
std::string patient_key(std::string_view id);

/// The same, but empty for a word that means "no id". Under ε, two spellings of one id would give its patient twice the
/// influence allowed, and such a word would put many people under one bound, which each of them could then reverse.
std::string patient_identity(std::string_view id);

} // namespace fcm
