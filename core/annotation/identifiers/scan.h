#pragma once

#include "core/annotation/cues/identifier_cues.h"
#include "core/annotation/identifiers/identifiers.h"
#include "core/base/utf8.h"

namespace fcm {

/// The hash of a lower-case word, to compare with a token's.

/// What the other finders made of a token.
enum class Standing : std::uint8_t { harmless, unknown, flagged, guessed, term, detail };

/// A note under search: its tokens, their cues, and which of them are already part of an identifier.
/// Any position may be asked about: those outside the note read as the end of a paragraph. Ranges are half-open.
class Scan {
public:
    struct Mark {
        bool is_set = false;
        bool starts = false;
        IdentifierType type = IdentifierType::name;
        Reason reason = Reason::format;
    };

    /// Replaces the content, and reuses the memory.
    void start(const Reading& reading, const Vocabulary& vocabulary, MedicalSpans medical);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool holds(int i) const { return static_cast<unsigned>(i) < static_cast<unsigned>(size_); }
    const Token& operator[](int i) const { return holds(i) ? reading_->tokens[i] : outside; }
    [[nodiscard]] std::string_view text(int i) const { return (*this)[i].in(reading_->text); }
    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }

    /// Every run of digits.
    [[nodiscard]] const std::vector<int>& numbers() const { return numbers_; }
    /// Every word but the ordinary lower-case ones that start no rule.
    [[nodiscard]] const std::vector<int>& leads() const { return leads_; }
    /// Every "@".
    [[nodiscard]] const std::vector<int>& at_signs() const { return at_signs_; }

    [[nodiscard]] bool is(int i, std::uint64_t any_cue) const { return holds(i) && (cues_[i] & any_cue) != 0; }
    [[nodiscard]] bool has(int i, std::uint32_t any_flag) const { return holds(i) && reading_->has(i, any_flag); }
    [[nodiscard]] bool reads(int i, std::uint64_t word) const { return (*this)[i].hash == word; }
    [[nodiscard]] bool is_one_of(int i, std::string_view symbols) const {
        return (*this)[i].symbol != 0 && symbols.contains((*this)[i].symbol);
    }
    /// Whether the token touches the one before it.
    [[nodiscard]] bool touches(int i) const { return (*this)[i].gap == Gap::none; }
    /// Whether it is on the line of the one before it.
    [[nodiscard]] bool follows(int i) const { return (*this)[i].gap <= Gap::space; }
    /// The same, and not in the next cell of a table.
    [[nodiscard]] bool adjoins(int i) const;
    /// One of `symbols`, with no space on either side.
    [[nodiscard]] bool links(int i, std::string_view symbols) const {
        return is_one_of(i, symbols) && touches(i) && touches(i + 1);
    }
    /// The position after `i` if that holds one of `symbols`, else `i`.
    [[nodiscard]] int skip(int i, std::string_view symbols) const { return is_one_of(i, symbols) ? i + 1 : i; }
    /// The same, going back.
    [[nodiscard]] int skip_back(int i, std::string_view symbols) const { return is_one_of(i, symbols) ? i - 1 : i; }
    [[nodiscard]] int digits(int i) const { return (*this)[i].is_number() ? static_cast<int>((*this)[i].size()) : 0; }
    /// -1 for anything but a number of up to nine digits.
    [[nodiscard]] int value(int i) const;
    [[nodiscard]] bool is_between(int i, int lowest, int highest) const {
        const int number = value(i);
        return number >= lowest && number <= highest;
    }
    /// A word of one letter.
    [[nodiscard]] bool is_letter(int i) const {
        return (*this)[i].size() <= 4 && (*this)[i].is_word() && decode_utf8(text(i), 0).size == (*this)[i].size();
    }
    /// A word in a script without capitals, which in an English note is most likely a name.
    [[nodiscard]] bool is_uncased_script(int i) const {
        // From Hebrew to Hangul, by the first byte of their UTF-8.
        const auto lead =
            (*this)[i].shape == Shape::lower ? static_cast<unsigned char>(reading_->text[(*this)[i].begin]) : 0;
        return lead >= 0xD7 && lead <= 0xED && lead != 0xE1 && lead != 0xE2;
    }
    /// As a name is written: "Orla" or "McKay", not "orla", "ORLA" or "mEq".
    [[nodiscard]] bool is_titled(int i) const {
        return (*this)[i].shape == Shape::mixed ? is_titled_within(i)
                                                : (*this)[i].shape == Shape::title || is_uncased_script(i);
    }
    [[nodiscard]] bool starts_sentence(int i) const;
    /// In capitals, like a word next to it, so not just an acronym.
    [[nodiscard]] bool is_shouted(int i) const;
    /// Where letter case tells nothing: among capitals, or in a line typed without them.
    [[nodiscard]] bool is_caseless(int i) const {
        return (*this)[i].shape == Shape::lower ? facts_[i].is_in_lower_case : is_shouted(i);
    }
    /// Whether a unit of measure comes at `i`, after a number.
    [[nodiscard]] bool is_unit(int i) const;
    /// Whether a cue stands among the `count` tokens before `i`, in its sentence.
    [[nodiscard]] bool comes_after(int i, std::uint64_t any_cue, int count) const;

    /// The number of tokens in the term that holds this one, or 0. Terms that were only guessed do not count.
    [[nodiscard]] int term_size(int i) const { return holds(i) ? facts_[i].term_size : 0; }

    [[nodiscard]] bool is_term(int i, Group group) const { return term_size(i) > 0 && facts_[i].group == group; }
    [[nodiscard]] Standing standing(int i) const { return holds(i) ? facts_[i].standing : Standing::harmless; }
    /// Neither harmless nor medical, as far as anything shows.
    [[nodiscard]] bool is_unknown(int i) const { return standing(i) == Standing::unknown && (*this)[i].is_word(); }

    [[nodiscard]] Mark mark_at(int i) const { return holds(i) ? marks_[i] : Mark{}; }
    [[nodiscard]] bool is_free(int i) const { return !mark_at(i).is_set; }
    [[nodiscard]] bool is_marked(int i, IdentifierType type) const { return !is_free(i) && marks_[i].type == type; }
    /// Marks the tokens of the range that are still free.
    void mark(int first, int end, IdentifierType type, Reason reason);
    /// Marked tokens, in the order of their marking.
    [[nodiscard]] const std::vector<int>& marked() const { return marked_; }
    [[nodiscard]] std::vector<Span> spans();

private:
    [[nodiscard]] bool is_titled_within(int i) const;
    static constexpr Token outside{.gap = Gap::paragraph};

    struct Facts {
        Standing standing = Standing::harmless;
        Group group = Group::other;
        std::uint8_t term_size = 0;
        bool is_in_lower_case = false;
    };

    void note_spans(const std::vector<Span>& spans);
    void note_lower_case(int first);

    const Reading* reading_ = nullptr;
    const Vocabulary* vocabulary_ = nullptr;
    int size_ = 0;
    std::vector<std::uint64_t> cues_;
    std::vector<Facts> facts_;
    std::vector<Mark> marks_;
    std::vector<int> marked_;
    std::vector<int> numbers_;
    std::vector<int> leads_;
    std::vector<int> at_signs_;
};

} // namespace fcm
