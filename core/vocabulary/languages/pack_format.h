#pragma once

#include "core/vocabulary/file_format.h"
#include "core/vocabulary/tokenizer.h"

/// A language's compiled words: a header, then entries, senses, glosses and strings, which are used in place. It is
/// built with the programs and installed beside them, so it has no versions.
namespace fcm::pack {

enum Flag : std::uint32_t {
    continues = 1U << 0U, ///< Longer wordings start with it
    ordinary = 1U << 1U,  ///< German: a word that is written in lower case
    noun = 1U << 2U,
    verb = 1U << 3U, ///< Or an adjective that inflects like one
    adverb = 1U << 4U,
    grammar = 1U << 5U,
    counter = 1U << 6U, ///< Follows a number
    first_name = 1U << 7U,
    surname = 1U << 8U,
    place = 1U << 9U,
    region = 1U << 10U, ///< A country or a state, which identifies nobody
    proper = 1U << 11U,
    plain = 1U << 12U, ///< Harmless, however medical it looks
    term = 1U << 13U,
    capitalised = 1U << 14U, ///< A term that is a German noun
    modifier = 1U << 15U,    ///< A part that is harmless alone: "acute"
    medical = 1U << 16U,     ///< A part that is not: "metastatic"
    head = 1U << 17U,        ///< A last part that makes a term: "-itis"
    change = 1U << 18U,      ///< One that does so only after something medical: "rise"
    trait = 1U << 19U,
    cue = 1U << 20U,
};
inline constexpr auto flag_names = std::to_array<std::string_view>(
    {"continues", "ordinary", "noun", "verb", "adverb", "grammar", "counter", "first_name", "surname", "place",
     "region", "proper", "plain", "term", "capitalised", "modifier", "medical", "head", "change"});

inline constexpr std::uint32_t any_name = first_name | surname;
inline constexpr std::uint32_t any_part = modifier | medical | head | change;
inline constexpr std::uint32_t everyday =
    ordinary | noun | verb | adverb | grammar | counter | plain | modifier | change;

/// The ContextFlags that a wording sets or ends, by the way in which it acts. context.tsv explains each.
struct ContextCue {
    std::uint8_t forward = 0;
    std::uint8_t near = 0;
    std::uint8_t backward = 0;
    std::uint8_t last = 0;
    std::uint8_t stop = 0;
    std::uint8_t section = 0;
    bool is_heading = false;
    bool is_set = false;
};

/// What our own tables say of a wording. Text fields are offsets of NUL-terminated strings.
struct Sense {
    std::uint64_t cues = 0;    ///< The classes of word_cues.h
    std::uint32_t id = 0;      ///< Of a term's concept; of a head, the one that all its compounds are a kind of
    std::uint32_t english = 0; ///< What screening reads in its place
    std::uint32_t first_gloss = 0;
    std::uint16_t gloss_size = 0; ///< In stem codes of English words, with a 0 after each alternative
    std::uint16_t trait = 0;      ///< A TraitType
    ContextCue context;
};

struct Entry {
    std::uint64_t key = 0;
    std::uint32_t flags = 0;
    std::uint32_t value = 0; ///< A wording's Sense. In the other spaces, a string.
};

/// Kinds of key, besides a language's wordings.
enum class Space : std::uint8_t {
    abbreviation = 1, ///< As it is written, letter case and all
    concept_name,     ///< From a concept's English name in lower case, to its own
    skeleton,         ///< From what a borrowed word shares with its English twin, to that
    sound,            ///< From a kana to its Latin letters
    reading,          ///< Names in hiragana, katakana and Latin letters
    german_term,
    german_phrase,
    japanese,
};

constexpr std::uint64_t seed_of(Space space) { return phrase_step(0, static_cast<std::uint64_t>(space)); }
constexpr std::uint64_t key_in(Space space, std::string_view text) {
    return phrase_step(seed_of(space), word_hash(text));
}

inline constexpr std::array<char, 8> magic{'F', 'C', 'M', 'W', 'O', 'R', 'D', 'S'};

/// Counts of items.
struct Header {
    std::array<char, 8> magic{};
    std::uint64_t entries = 0;
    std::uint64_t senses = 0;
    std::uint64_t glosses = 0;
    std::uint64_t strings = 0;
};

} // namespace fcm::pack
