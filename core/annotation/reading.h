#pragma once

#include "core/vocabulary/tokenizer.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// What the vocabulary knows of a token.
struct WordFacts {
    std::uint32_t stem = 0;  ///< Its stem_code
    std::uint32_t flags = 0; ///< WordFlags; 0 for a word that no list has
};

/// A note split into tokens and looked up once, for every finder to share.
struct Reading {
    std::string_view text;
    std::vector<Token> tokens;
    std::vector<WordFacts> words; ///< One per token

    /// Replaces the content, and reuses the memory.
    void read(std::string_view note, const Vocabulary& vocabulary);

    [[nodiscard]] std::size_t size() const { return tokens.size(); }
    [[nodiscard]] bool has(std::size_t token, std::uint32_t any_flag) const {
        return (words[token].flags & any_flag) != 0;
    }
};

} // namespace fcm
