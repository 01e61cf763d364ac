#pragma once

#include "core/annotation/terms/phrase_table.h"
#include "core/trials/criteria/pieces.h"

namespace fcm::trials {

struct Meaning {
    Role role = Role::filler;
    Rule rule; ///< Of a test. Its terms have no ids yet.
};

using ListedWords = PhraseTable<Meaning>::Hit;

/// The longest phrase of resources/trials/criteria_words.tsv that starts at a token, which may be past the last.
ListedWords listed_words(std::span<const Token> tokens, std::size_t first);

/// A list of resources/trials/criteria_lists.tsv, as Cursor::take wants it.
std::string_view listed(std::string_view list);

/// Whether the text is one of the phrases, holds one, or ends in one.
bool is_one_of(std::string_view text, std::string_view phrases);
bool holds_one_of(std::string_view text, std::string_view phrases);
bool ends_in_one_of(std::string_view text, std::string_view phrases);
/// Whether it is made of nothing else.
bool has_only(std::string_view text, std::string_view phrases);

bool has_digit(std::string_view text);

} // namespace fcm::trials
