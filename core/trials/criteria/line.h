#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/trials/criteria/pieces.h"
#include "core/trials/cursor.h"

namespace fcm::trials {

/// One line of a criterion, with its tokens and the terms that the vocabulary finds in it.
struct CriterionLine {
    CriterionLine(std::string_view text, const Vocabulary& vocabulary);

    [[nodiscard]] std::size_t size() const { return reading.size(); }
    const Token& operator[](std::size_t token) const { return reading.tokens[token]; }
    [[nodiscard]] std::string_view words(std::size_t first, std::size_t end) const {
        return reading.text.substr((*this)[first].begin, (*this)[end - 1].end - (*this)[first].begin);
    }
    [[nodiscard]] Cursor cursor_at(std::size_t token) const {
        return {reading.text, token < size() ? (*this)[token].begin : reading.text.size()};
    }
    /// The first token that starts at or after a byte.
    [[nodiscard]] std::size_t token_at(std::size_t byte) const;
    /// Null unless a term starts at the token.
    [[nodiscard]] const Span* term_at(std::size_t token) const;

    const Vocabulary& vocabulary;
    Reading reading;
    std::vector<Span> terms;
};

/// A piece that starts at some token. It is false if nothing was found there.
struct Found {
    std::size_t end = 0; ///< One past its last token
    Role role = Role::word;
    Rule rule;
    bool shares_words = false;

    explicit operator bool() const { return end > 0; }
};

// Each looks at token `at`, given the pieces before it.

/// "HbA1c above 7%", "AST or ALT > 3 x ULN", "score of 20 or more on the MMSE".
Found find_measure_test(const CriterionLine& line, std::size_t at);
/// An age, or a second limit of the measure before it. Any other quantity is a word.
Found find_lone_quantity(const CriterionLine& line, std::size_t at, Pieces before);
/// "within the last 6 months", "for at least a year", "at screening", "two or more episodes of".
Found find_time_phrase(const CriterionLine& line, std::size_t at);
/// "at least two of the following conditions", "stage III or IV", "Child-Pugh B", "participation in another trial".
Found find_set_phrase(const CriterionLine& line, std::size_t at);
/// A term, also one that shares words with its neighbour: "breast or ovarian cancer", "hepatitis B or C".
Found find_term_test(const CriterionLine& line, std::size_t at, Pieces before);

} // namespace fcm::trials
