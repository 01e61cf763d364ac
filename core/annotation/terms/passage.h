#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/annotation/terms/small_map.h"

namespace fcm::terms {

/// What an ordinary word does next to a term. The words are in resources/rules/term_roles.tsv.
enum Role : std::uint16_t {
    role_function = 1U << 0U,
    role_determiner = 1U << 1U,
    role_side = 1U << 2U,
    role_dose = 1U << 3U,
    role_before_drug = 1U << 4U,
    role_before_diagnosis = 1U << 5U,
    role_disease_noun = 1U << 6U,
    role_subtype = 1U << 7U,
    role_everyday_acronym = 1U << 8U,
    role_harm = 1U << 9U,
    role_salt = 1U << 10U,
    role_isomer = 1U << 11U,
    role_drug_kind = 1U << 12U,
    role_takes_drug = 1U << 13U,
    role_names_diagnosis = 1U << 14U,
    role_tissue = 1U << 15U,
};

/// The roles of all the words whose hashes have the same remainder.
using RoleFilter = std::array<std::uint16_t, 4096>;

/// A run of tokens that names a concept; without one, a flagged word.
struct Mention {
    std::size_t first = 0;
    std::size_t end = 0; ///< One past its last token
    ConceptIndex concept_index = no_concept;
    Reason reason = Reason::exact;

    explicit operator bool() const { return end > first; }
};
using Mentions = std::vector<Mention>;

inline constexpr std::uint32_t any_name = word_proper | word_first_name | word_surname;

/// A word of a rule, hashed by the compiler.
struct Keyword {
    consteval Keyword(const char* folded) : hash(word_hash(folded)) {}
    std::uint64_t hash;
};

/// A note's tokens, with the questions that the concept finders ask of them. An index past either end (one below 0
/// wraps round) reads as a full stop that starts a paragraph.
class Passage {
public:
    Passage(const Reading& reading, const Vocabulary& vocabulary);

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    const Token& operator[](std::size_t at) const { return at < size() ? tokens_[at] : edge; }
    [[nodiscard]] std::uint32_t flags(std::size_t at) const { return at < size() ? reading.words[at].flags : 0; }
    [[nodiscard]] bool has(std::size_t at, std::uint32_t any_flag) const { return (flags(at) & any_flag) != 0; }
    [[nodiscard]] bool is(std::size_t at, Keyword word) const { return (*this)[at].hash == word.hash; }
    [[nodiscard]] bool plays(std::size_t at, unsigned any_role) const {
        const unsigned* played = roles_.find((*this)[at].hash);
        return played != nullptr && (*played & any_role) != 0;
    }
    /// Whether the word plays, or only may, for Reading::where.
    [[nodiscard]] bool may_play(std::size_t at, unsigned any_role) const {
        return (role_filter_[tokens_[at].hash % role_filter_.size()] & any_role) != 0;
    }
    [[nodiscard]] std::string folded(std::size_t at) const { return fold_word((*this)[at].in(reading.text)); }
    /// Tokens `first` to `end` as written, without a last possessive.
    [[nodiscard]] std::string_view written(std::size_t first, std::size_t end) const {
        return reading.text.substr((*this)[first].begin, (*this)[end - 1].stem_end - (*this)[first].begin);
    }

    /// Letters or digits with no space between this token and the one before: "A1c".
    [[nodiscard]] bool is_glued(std::size_t at) const {
        return (*this)[at].gap == Gap::none && !(*this)[at].is_symbol() && !(*this)[at - 1].is_symbol();
    }
    /// The end of a token and of those that are glued to it, up to `limit`.
    [[nodiscard]] std::size_t end_of_run(std::size_t at, std::size_t limit) const {
        std::size_t end = at + 1;
        while (end < limit && is_glued(end)) {
            ++end;
        }
        return end;
    }
    /// A word that follows the token before it on the same line.
    [[nodiscard]] bool is_next_word(std::size_t at) const {
        return (*this)[at].is_word() && (*this)[at].gap < Gap::line;
    }
    [[nodiscard]] bool starts_sentence(std::size_t at) const;
    /// Among ordinary words in capitals, where capitals tell nothing.
    [[nodiscard]] bool is_shouted(std::size_t first, std::size_t end) const;
    /// "10 mg", "0.5 mcg" or "tablet" starts here.
    [[nodiscard]] bool is_dose(std::size_t at) const;

    /// False for no_concept.
    [[nodiscard]] bool is_in(Group group, ConceptIndex c) const {
        return c != no_concept && vocabulary.group(c) == group;
    }
    /// The mention found last ends just before a separator of lists, and token `at` comes next.
    [[nodiscard]] bool continues_list(const Mentions& found, std::size_t at, Group group) const;
    /// A concept as the rule files name it: by a category's key, or by a term.
    [[nodiscard]] ConceptIndex named(std::string_view reference) const;

    const Reading& reading;
    const Vocabulary& vocabulary;

private:
    static constexpr Token edge{.gap = Gap::paragraph, .symbol = '.'};
    std::span<const Token> tokens_;
    const SmallMap<unsigned>& roles_;
    const RoleFilter& role_filter_;
};

} // namespace fcm::terms
