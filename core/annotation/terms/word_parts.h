#pragma once

#include "core/vocabulary/vocabulary.h"

// What the make-up of a folded word tells. The parts are in resources/rules/word_parts.tsv.

namespace fcm::terms {

/// The general concept that an ending or a drug stem gives, for Passage::named. Empty when there is none.
std::string_view meaning_of_ending(std::string_view word);

/// It has a Greek or Latin medical root, and is not just an ordinary word behind prefixes: "posterolateral".
bool looks_medical(std::string_view word, const Vocabulary& vocabulary);

bool is_adjective(std::string_view word);

} // namespace fcm::terms
