#pragma once

#include "core/base/phrase.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace fcm {

/// A concept's position in one vocabulary. Only its `id` means anything in another.
using ConceptIndex = std::uint32_t;
inline constexpr ConceptIndex no_concept = 0xFFFFFFFF;

enum class Group : std::uint8_t { condition, drug, procedure, lab, anatomy, other };
inline constexpr std::array<std::string_view, 6> group_names{"condition", "drug",    "procedure",
                                                             "lab",       "anatomy", "other"};

/// Bit i of a concept's `sensitive` stands for class i.
inline constexpr std::array<std::string_view, 5> sensitive_class_names{phrase("sexual_health"), phrase("mental_health"),
                                                                       phrase("substance_use"), phrase("genetics"),
                                                                       phrase("reproduction")};

/// What the word lists know of a word.
enum WordFlag : std::uint16_t {
    word_english = 1U << 0U, ///< An ordinary word, written in lower case
    word_proper = 1U << 1U,  ///< A dictionary writes it with a capital
    word_rare = 1U << 2U,    ///< Correctly spelt, but outside the everyday dictionary
    word_first_name = 1U << 3U,
    word_common_first_name = 1U << 4U,
    word_surname = 1U << 5U,
    word_common_surname = 1U << 6U,
    word_medical = 1U << 7U,      ///< Part of a term of a main concept
    word_abbreviation = 1U << 8U, ///< A clinical abbreviation, of a concept or not
    word_state_code = 1U << 9U,
    word_starts_term = 1U << 10U,
    word_starts_place = 1U << 11U,
    word_is_term = 1U << 12U,            ///< On its own, in some letter case
    word_stands_for_concept = 1U << 13U, ///< An abbreviation of a concept, and of nothing harmless
};

/// Conditions on a term's match.
enum TermFlag : std::uint8_t {
    term_continues = 1U << 0U, ///< Only the start of longer terms
    term_abbreviation = 1U << 1U,
    term_ambiguous = 1U << 2U,   ///< Also a word, a state or a name
    term_plural_only = 1U << 3U, ///< Its singular is an everyday word: "hives"
    term_inverted = 1U << 4U,    ///< Holds a comma, so it could be two items of a list
    term_local = 1U << 5U,       ///< A hospital's own wording, which overrules a language pack
};

enum class PlaceKind : std::uint8_t { none, city, state, country };

} // namespace fcm
