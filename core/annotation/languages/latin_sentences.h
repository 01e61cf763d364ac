#pragma once

#include "core/annotation/languages/stretches.h"

namespace fcm {

/// Tells English, German and other sentences apart, by the words that only one of them has.
std::vector<Stretch> split_latin_sentences(const Reading& reading, const Vocabulary& vocabulary);

} // namespace fcm
