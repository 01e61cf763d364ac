#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// Ordinary words that tell of a finding or a treatment, but name no one concept: "lesion", "postoperative". They are
/// as general as a parent already, so they are traits. In order and free of overlaps.
std::vector<Span> find_general_words(const Reading& reading);

} // namespace fcm
