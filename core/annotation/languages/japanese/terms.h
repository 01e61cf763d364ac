#pragma once

#include "core/annotation/languages/japanese/text.h"

namespace fcm::japanese {

/// Terms and flagged words, in order. A compound is one span, with the nearest concept that its parts give.
std::vector<Span> find_terms(const Text& text);

/// Those that give a person away, or else the general words that tell of a finding.
std::vector<Span> find_traits(const Text& text, bool is_general);

} // namespace fcm::japanese
