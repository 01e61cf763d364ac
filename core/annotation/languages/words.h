#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/languages/lexicon.h"
#include "core/vocabulary/languages/word_cues.h"

namespace fcm {

/// A word, a listed phrase, a number or a mark of German or Japanese, as the rules that they share see it.
struct ReadWord {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    const pack::Sense* sense = nullptr; ///< Never null
    char symbol = 0;                    ///< The ASCII form of a mark, or 0
    Gap gap = Gap::none;
    bool is_number = false;
    bool starts_sentence = false;
    bool ends_clause = false;    ///< No cue before it reaches a term after it
    bool parts_list = false;     ///< The terms on its two sides are not one list
    bool is_transparent = false; ///< It only says how a term was or was not found: "nachweisbar", 所見
    bool blocks = false;         ///< No cue after it reaches a term before it

    [[nodiscard]] bool is(std::uint64_t any_cue) const { return (sense->cues & any_cue) != 0; }
};

struct ReadWords {
    Language language = Language::german;
    std::vector<ReadWord> words;
};

/// For a language that has a pack.
ReadWords read_words(std::string_view text, Language language, const Vocabulary& vocabulary);

/// A term, or a flagged word if there is no concept.
inline Span term_span(std::uint32_t begin, std::uint32_t end, ConceptIndex c, Reason reason) {
    const bool is_linked = c != no_concept;
    return {.begin = begin,
            .end = end,
            .concept_index = c,
            .kind = is_linked ? SpanKind::term : SpanKind::flagged,
            .reason = is_linked || reason == Reason::unknown_name ? reason : Reason::unknown_word};
}

inline Span trait_span(std::uint32_t begin, std::uint32_t end, TraitType type) {
    return {.begin = begin,
            .end = end,
            .kind = SpanKind::trait,
            .type = std::to_underlying(type),
            .reason = Reason::wording};
}

/// What a label says that the code after it is.
IdentifierType type_after_label(std::uint64_t cues);

} // namespace fcm
