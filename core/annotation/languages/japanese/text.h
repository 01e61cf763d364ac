#pragma once

#include "core/annotation/languages/words.h"
#include "core/vocabulary/languages/japanese_spelling.h"

namespace fcm::japanese {

/// A word, a run of Latin letters or of digits, or a mark. Positions count letters, not bytes.
struct Word {
    int first = 0;
    int end = 0;
    Meaning meaning;
    Script script = Script::other; ///< Of its first letter
    Gap gap = Gap::paragraph;
    Reason reason = Reason::exact; ///< Of a term

    [[nodiscard]] int size() const { return end - first; }
    [[nodiscard]] bool has(std::uint32_t any_flag) const { return meaning.has(any_flag); }
};

/// Japanese text, split into the fewest words that the lists know, with medical ones preferred. Any position may be
/// asked about.
class Text {
public:
    /// Replaces the content, and reuses the memory. The English rules' terms and flagged words each become a word.
    void segment(std::string_view text, const Lexicon& lexicon, std::span<const Span> english);

    [[nodiscard]] int size() const { return static_cast<int>(words_.size()); }
    const Word& operator[](int i) const { return static_cast<std::size_t>(i) < words_.size() ? words_[i] : no_word; }
    [[nodiscard]] bool is(int i, std::uint64_t any_cue) const { return (sense(i).cues & any_cue) != 0; }
    [[nodiscard]] const pack::Sense& sense(int i) const { return lexicon_->sense((*this)[i].meaning); }
    [[nodiscard]] bool touches(int i) const { return (*this)[i].gap == Gap::none; }
    /// Whether it can be part of a compound noun.
    [[nodiscard]] bool is_noun(int i) const;
    /// Whether it is one letter, and among these.
    [[nodiscard]] bool is_one_of(int i, std::u32string_view any) const {
        return (*this)[i].size() == 1 && any.contains(letter((*this)[i].first));
    }
    [[nodiscard]] std::string_view written(int i) const { return between((*this)[i].first, (*this)[i].end); }

    [[nodiscard]] int letter_count() const { return static_cast<int>(letters_.size()); }
    /// Folded. Outside the text, a line break.
    [[nodiscard]] char32_t letter(int at) const {
        return static_cast<std::size_t>(at) < letters_.size() ? letters_[at] : U'\n';
    }
    [[nodiscard]] Script script(int at) const {
        return static_cast<std::size_t>(at) < letters_.size() ? scripts_[at] : Script::space;
    }
    [[nodiscard]] std::u32string_view letters_from(int at) const {
        return std::u32string_view(letters_).substr(std::min<std::size_t>(at, letters_.size()));
    }
    [[nodiscard]] std::uint32_t byte_of(int at) const { return offsets_[at]; }
    [[nodiscard]] std::string_view between(int first, int end) const {
        return text_.substr(offsets_[first], offsets_[end] - offsets_[first]);
    }
    /// The first word that ends after the letter.
    [[nodiscard]] int word_at(int at) const {
        return std::ranges::upper_bound(words_, at, {}, &Word::end) - words_.begin();
    }

    [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
    [[nodiscard]] ReadWords read_words() const;

private:
    static constexpr Word no_word{};

    /// The cheapest way found so far to reach a letter.
    struct Way {
        int cost = 0;
        int from = 0;
        Meaning meaning;
        Reason reason = Reason::exact;
    };

    void read_letters();
    void offer(int first, int end, int cost, const Meaning& meaning, Reason reason = Reason::exact);
    void offer_listed(int first);
    void offer_run(int first);
    [[nodiscard]] bool is_within_run(int at, Script script) const {
        return this->script(at - 1) == script && this->script(at) == script;
    }
    void collect_words();

    std::string_view text_;
    const Lexicon* lexicon_ = nullptr;
    std::u32string letters_;
    std::vector<Script> scripts_;
    std::vector<std::uint32_t> offsets_;
    std::vector<Way> ways_;
    std::vector<Word> words_;
};

} // namespace fcm::japanese
