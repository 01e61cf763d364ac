#pragma once

#include "core/base/spelling.h"

#include <algorithm>
#include <array>

namespace fcm {

/// Empty without an id. Two spellings of one id would give its patient twice the influence that ε allows, and a word
/// for "no id" would put many people under one clipping norm, which each of them could then reverse.
inline std::string patient_identity(std::string_view patient_id) {
    constexpr auto no_id =
        std::to_array<std::string_view>({"unknown", "unk", "none", "null", "na", "n/a", "missing", "anonymous",
                                         "anonymized", "anonymised", "redacted", "[redacted]"});
    auto key = patient_key(patient_id);
    return std::ranges::contains(no_id, key) ? std::string() : key;
}

} // namespace fcm
