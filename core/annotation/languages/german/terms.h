#pragma once

#include "core/annotation/languages/german/text.h"

namespace fcm::german {

/// Terms and flagged words, in order. A flagged word that may be a name has Reason::unknown_name.
std::vector<Span> find_terms(const Text& text);

struct Traits {
    std::vector<Span> personal;
    std::vector<Span> general; ///< Words that tell of a finding, and name no concept
};
Traits find_traits(const Text& text);

} // namespace fcm::german
