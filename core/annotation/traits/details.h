#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// The traits that would give a hidden term away: codes, genes and variants, markers, stages, scores and telling
/// strengths. In order and free of overlaps.
std::vector<Span> find_details(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms);

} // namespace fcm
