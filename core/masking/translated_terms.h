#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/vocabulary.h"

#include <string>

namespace fcm {

/// What stands for a term in a German or Japanese sentence: `shown`, or else the nearest concept above it that the
/// language has a name for, or its category.
std::string translated_replacement(ConceptIndex shown, const Span& term, const Vocabulary& vocabulary);

/// The 左 of 左肺炎, which every level keeps. Empty where it is no side, as in 左心不全.
std::string_view japanese_side_of(std::string_view term);

} // namespace fcm
