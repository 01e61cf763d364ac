#pragma once

#include "core/vocabulary/languages/pack_format.h"

// The ways in which one German word is written.

namespace fcm::german {

/// In lower case, with ä as ae and ß as ss, as a keyboard without them has it. Other accents are dropped.
std::string fold(std::string_view word);

/// What "Ulkus" and "Ulcus", or "Ödem" and "Edem", share. It takes a folded word.
std::string spelled(std::string_view folded);

/// What a word adds to its plain form. The first is no ending.
inline constexpr auto endings =
    std::to_array<std::string_view>({"", "n", "e", "s", "en", "er", "es", "em", "se", "sen", "ses"});

inline std::uint64_t term_key(std::string_view folded) {
    return pack::key_in(pack::Space::german_term, spelled(folded));
}

/// What a word of a phrase is filed under, whatever its ending.
std::uint64_t stem_hash(std::string_view folded);

/// Marks that play no part in a phrase: "Z. n." is "Zn", and "Morbus-Crohn" is "Morbus Crohn".
inline bool is_skipped(const Token& token) {
    return token.symbol == '-' || token.symbol == '.' || token.symbol == '\'';
}

/// What a Greek or Latin word has in common with its English twin: "Cholezystitis" and "cholecystitis". It takes
/// either, folded.
std::string latin_skeleton(std::string_view folded);

} // namespace fcm::german
