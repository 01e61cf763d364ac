#pragma once

#include "core/annotation/identifiers/scan.h"
#include "core/annotation/languages/german/text.h"

// Identifiers as Germany, Austria and Switzerland write them. Each finder marks what it finds among the tokens that are
// still free, and looks only a bounded way around a token.

namespace fcm::german {

/// Codes after a label such as "Fall-Nr.", and insurance numbers by their form.
void mark_labelled_numbers(Scan& scan, const Text& text);
void mark_phone_numbers(Scan& scan, const Text& text);

void mark_dates(Scan& scan, const Text& text);
/// Ages over 89, and years of birth that imply one on `note_date`.
void mark_ages(Scan& scan, const Text& text, std::string_view note_date);

/// Streets, and postcodes with their towns.
void mark_addresses(Scan& scan, const Text& text);
void mark_facilities(Scan& scan, const Text& text);
/// Whether a word with a capital is used here as a town, rather than as a name or a noun.
bool is_town(const Scan& scan, const Text& text, int i);
/// With the "Bad" before it, and its second half or its landscape.
void mark_town(Scan& scan, const Text& text, int town);

/// Names after a title, a role, a relative or a label, and before a date of birth or a role.
void mark_introduced_names(Scan& scan, const Text& text);
/// Words that the lists have as a name or a town, unless they are used here as something else.
void mark_listed_names(Scan& scan, const Text& text);
/// Words that no list has, unless something shows them to be common nouns.
void mark_unknown_names(Scan& scan, const Text& text);
/// A name that has been found takes in the first name, the initials and the "van der" before it.
void widen_names(Scan& scan, const Text& text);

/// How much a word looks like a name. Since every German noun has a capital, that alone tells little.
enum class Likeness : std::uint8_t {
    none,
    noun,      ///< Or another word with a capital
    ambiguous, ///< Both a name and a word: "Koch"
    unlisted,
    listed,
};
Likeness likeness(const Scan& scan, const Text& text, int i);
/// Whether it has a capital, and is in neither the dictionary nor the tables, whatever its parts suggest.
bool is_coined(const Scan& scan, const Text& text, int i);

} // namespace fcm::german
