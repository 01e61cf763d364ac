#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// Mentions of concepts, and flagged words, in order and free of overlaps. Their context is not yet marked.
std::vector<Span> find_terms(const Reading& reading, const Vocabulary& vocabulary);

} // namespace fcm
