#pragma once

#include "core/annotation/languages/stretches.h"

namespace fcm::japanese {

/// Parts Japanese sentences, and those of other scripts, from the ones in Latin letters, which are called English
/// for now. A name in kanji does not make a sentence Japanese. Chinese is `unknown`.
std::vector<Stretch> split_by_script(std::string_view text, const Vocabulary& vocabulary);

} // namespace fcm::japanese
