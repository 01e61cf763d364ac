#pragma once

#include "core/vocabulary/compile/word_list.h"

namespace fcm {

/// "Lung Diseases, Obstructive" as "Obstructive Lung Diseases".
std::string uninverted(std::string_view heading);

/// The same as a sentence would have it: "obstructive lung disease". Eponyms and acronyms keep their capitals.
std::string natural_name(std::string_view heading, const WordList& words);

} // namespace fcm
