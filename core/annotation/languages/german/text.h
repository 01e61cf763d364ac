#pragma once

#include "core/annotation/languages/german/word_reading.h"
#include "core/annotation/reading.h"

namespace fcm::german {

/// German tokens with what each word and each listed phrase is. Any position may be asked about.
class Text {
public:
    /// Tokens that a table lists together.
    struct Phrase {
        int first = 0;
        int end = 0;
        Meaning meaning;
    };

    /// Both must outlive it.
    Text(const Reading& reading, const Lexicon& lexicon);

    [[nodiscard]] int size() const { return static_cast<int>(words_.size()); }
    [[nodiscard]] bool holds(int i) const { return static_cast<std::size_t>(i) < words_.size(); }
    [[nodiscard]] const Token& token(int i) const { return holds(i) ? reading.tokens[i] : outside; }
    const WordReading& operator[](int i) const { return holds(i) ? words_[i] : no_word; }
    [[nodiscard]] std::string_view written(int i) const { return token(i).in(reading.text); }
    [[nodiscard]] bool has(int i, std::uint32_t any_flag) const { return (*this)[i].word.has(any_flag); }
    /// By itself, or as part of a phrase.
    [[nodiscard]] bool is(int i, std::uint64_t any_cue) const { return holds(i) && (cues_[i] & any_cue) != 0; }
    /// The same, or by its last part.
    [[nodiscard]] bool ends_in(int i, std::uint64_t any_cue) const {
        return is(i, any_cue) || ((*this)[i].last_cues & any_cue) != 0;
    }
    [[nodiscard]] bool starts_sentence(int i) const;

    [[nodiscard]] const std::vector<Phrase>& term_phrases() const { return terms_; }
    /// Of cues, traits and plain words. Like the terms, they are in order and do not overlap.
    [[nodiscard]] const std::vector<Phrase>& other_phrases() const { return others_; }

    [[nodiscard]] ReadWords read_words() const;

    const Reading& reading;
    const Lexicon& lexicon;

private:
    static constexpr Token outside{.gap = Gap::paragraph};
    static constexpr WordReading no_word{.standing = Standing::harmless};

    void find_phrases(int first);
    void add_term(const Phrase& term);
    void add_other(const Phrase& other);

    std::vector<WordReading> words_;
    std::vector<std::uint64_t> cues_;
    std::vector<Phrase> terms_;
    std::vector<Phrase> others_;
};

} // namespace fcm::german
