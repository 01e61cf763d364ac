#pragma once

#include "core/annotation/languages/words.h"

#include <optional>

namespace fcm::german {

/// A term or a part of one, with or without an ending. It takes a folded word.
Meaning find_part(std::string_view folded, const Lexicon& lexicon);

struct Compound {
    ConceptIndex concept_index = no_concept;
    Reason reason = Reason::compound;
    std::uint8_t context = 0;
    bool is_medical = false;
    bool is_whole = true; ///< Every part is known
};

/// What the parts of a folded word make of it, if it has parts. A word of the dictionary needs better evidence to be
/// taken for a term: "Zusammenbruch" is no fracture.
std::optional<Compound> read_parts(std::string_view folded, bool is_in_dictionary, const Lexicon& lexicon);

} // namespace fcm::german
