#pragma once

#include "core/annotation/terms/dictionary.h"

namespace fcm::terms {

/// What a match means where it stands, if anything: "RA" is room air after "on", and "ALL" is a word in a heading.
/// `found` holds the mentions before it.
Mention settle_sense(const Passage& passage, std::size_t first, const Match& match, const Mentions& found);

} // namespace fcm::terms
