#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// Traits, in order and free of overlaps. None is just a part of one of `terms`: "farmer's lung" stays a diagnosis.
std::vector<Span> find_traits(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms);

} // namespace fcm
