#pragma once

#include "core/vocabulary/tokenizer.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// What the vocabulary knows of a token.
struct WordFacts {
    std::uint32_t stem = 0;  ///< Its stem_code
    std::uint32_t flags = 0; ///< WordFlags; 0 for a word that no list has
};

/// A truth as a number, to add and multiply without a branch.
constexpr unsigned bit(bool truth) { return static_cast<unsigned>(truth); }

/// A note split into tokens and looked up once, for every finder to share.
struct Reading {
    std::string_view text;
    std::vector<Token> tokens;
    std::vector<WordFacts> words; ///< One per token

    /// Replaces the content, and reuses the memory.
    void read(std::string_view note, const Vocabulary& vocabulary);
    /// The same, unless these very bytes are what it last read.
    void read_unless_held(std::string_view note, const Vocabulary& vocabulary) {
        if (note.data() != text.data() || note.size() != text.size()) {
            read(note, vocabulary);
        }
    }

    /// The tokens that pass a test, found without a branch: the processor could not predict one. So `test` must have
    /// none either. The result is valid until this thread asks again with the same test.
    template <typename Test>
    [[nodiscard]] std::span<const std::uint32_t> where(Test test) const {
        thread_local std::vector<std::uint32_t> passed;
        passed.resize(std::max(passed.size(), tokens.size()));
        std::uint32_t* end = passed.data();
        for (std::uint32_t at = 0; at < tokens.size(); ++at) {
            *end = at;
            end += static_cast<unsigned>(test(at) != 0);
        }
        return {passed.data(), end};
    }

    [[nodiscard]] std::size_t size() const { return tokens.size(); }
    [[nodiscard]] bool has(std::size_t token, std::uint32_t any_flag) const {
        return (words[token].flags & any_flag) != 0;
    }
};

} // namespace fcm
