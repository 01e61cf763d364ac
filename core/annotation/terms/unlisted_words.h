#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// Deals with the words that the vocabulary lacks. One joins the term that it qualifies, or takes a general concept
/// from its ending ("-itis", "-pril") or from the noun after it ("syndrome").
void add_unlisted_words(const Passage& passage, Mentions& mentions);

} // namespace fcm::terms
