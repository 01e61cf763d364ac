#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// A term of the vocabulary, as found in a note.
struct Match {
    std::size_t end = 0; ///< One past its last token; 0 for no match
    std::uint64_t key = 0;
    ConceptIndex concept_index = no_concept;
    std::uint16_t flags = 0; ///< TermFlags
    bool is_corrected = false;
    bool is_other_case = false; ///< An abbreviation that is listed in capitals, written without

    explicit operator bool() const { return end > 0; }
};

/// The tokens at which a match is worth trying, in order. Most words of a note are ruled out.
std::vector<std::uint32_t> match_starts(const Passage& passage);

/// The longest term that starts at a token, with at most one word misspelt or split by a hyphen.
Match longest_match(const Passage& passage, std::size_t first);

struct TokenRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// The concept whose term is these runs of tokens, one after the other, or no_concept.
ConceptIndex concept_of_parts(const Passage& passage, std::initializer_list<TokenRange> parts);

} // namespace fcm::terms
