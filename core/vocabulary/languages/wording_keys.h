#pragma once

#include "core/vocabulary/languages/language.h"

#include <string>
#include <vector>

namespace fcm {

/// Where a German or Japanese wording is filed, in a pack or in a vocabulary.
struct WordingKeys {
    std::vector<std::uint64_t> whole;  ///< One for each way of writing it that a reader does not fold
    std::vector<std::uint64_t> starts; ///< Of what it begins with
};

WordingKeys term_keys(Language language, std::string_view wording);
/// The same for a word that is no term, and so is not respelled.
WordingKeys word_keys(Language language, std::string_view wording);

/// A vocabulary that has wordings of its own in a language has this id.
std::string language_mark(Language language);

} // namespace fcm
