#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// Traits that would give a hidden term away. Both lists are in order and free of overlaps.
struct Details {
    /// Codes, genes and variants, markers, stages, scores and telling strengths.
    std::vector<Span> exact;
    /// Ordinary words that tell of a finding or a treatment, but name no one concept: "lesion", "postoperative".
    std::vector<Span> general;
};

Details find_details(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms);

} // namespace fcm
