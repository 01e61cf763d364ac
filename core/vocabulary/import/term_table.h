#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

/// A row of our overlay, or of a hospital's own table of terms.
struct TermRow {
    std::string name;
    std::string parent;
    std::vector<std::string> synonyms;
    std::string id;
    std::string origin; ///< For messages
};

/// A row amends the concept with its id or name, or makes a new one. Rows may refer to each other in any
/// order. Returns one message for each row whose parent is unknown, or failing that, missing or circular.
[[nodiscard]] std::vector<std::string> add_term_rows(Draft& draft, const std::vector<TermRow>& rows);

} // namespace fcm
