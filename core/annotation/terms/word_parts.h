#pragma once

#include "core/vocabulary/vocabulary.h"

// What the make-up of a folded word tells. The parts are in resources/rules/word_parts.tsv.

namespace fcm::terms {

/// The general concept that an ending or a drug stem gives, for Passage::named. Empty when there is none.
std::string_view meaning_of_ending(std::string_view word);

/// It has a Greek or Latin root or ending that medicine uses.
bool has_medical_part(std::string_view word);

/// It has both, which a name hardly ever has: "lymphoplasmacytic".
bool is_coined(std::string_view word);

/// Its ending alone is enough: "-itis", but not "-oma".
bool has_telling_ending(std::string_view word);

/// An ordinary word, behind plain prefixes or with a plain ending: "posterolateral", "reapproximated".
bool is_derived(std::string_view word, const Vocabulary& vocabulary);

/// An ordinary word with two neighbours swapped: "dififculty".
bool is_mistyped(std::string word, const Vocabulary& vocabulary);

/// Part of a chemical's systematic name: "trifluoroacetyl".
bool is_chemical(std::string_view word);

bool is_adjective(std::string_view word);

} // namespace fcm::terms
