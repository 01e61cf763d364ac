#pragma once

#include "core/vocabulary/tokenizer.h"

#include <span>

namespace fcm {

/// The words in the moving window of the type-token ratio.
inline constexpr std::size_t type_token_window = 50;

/// What the readability measures count in English text. Numbers are not words. The measures are 0 without words.
struct ProseCounts {
    std::int64_t words = 0;
    std::int64_t sentences = 0;
    std::int64_t clauses = 0;
    std::int64_t syllables = 0;
    std::int64_t long_words = 0;   ///< Of three syllables or more
    std::int64_t types = 0;        ///< Distinct words, counted text by text
    std::int64_t window_types = 0; ///< Distinct words, counted window by window
    std::int64_t window_words = 0;

    ProseCounts& operator+=(const ProseCounts& other);
    bool operator==(const ProseCounts&) const = default;

    /// The school grade of Kincaid et al. 1975.
    [[nodiscard]] double flesch_kincaid() const;
    /// The school grade of McLaughlin 1969.
    [[nodiscard]] double smog() const;
    [[nodiscard]] double type_token_ratio() const;
    [[nodiscard]] double windowed_type_token_ratio() const;
    [[nodiscard]] double sentence_length() const;
    [[nodiscard]] double clauses_per_sentence() const;
};

ProseCounts count_prose(std::string_view text, std::span<const Token> tokens);

/// An estimate from the spelling; at least 1.
int count_syllables(std::string_view word);

} // namespace fcm
