#pragma once

#include "core/annotation/identifiers/scan.h"
#include "core/records/note.h"

// Each finder marks what it finds among the tokens that are still free, and looks only a bounded way around a token.

namespace fcm {

/// What an earlier de-identifier left, as in MIMIC-III: "[**Known lastname 77**]". Each is replaced whole.
void mark_placeholders(Scan& scan, std::string_view text);
/// Email addresses, URLs, and IP and hardware addresses.
void mark_network_addresses(Scan& scan);
/// Numbers and codes after a label such as "MRN" or "fax".
void mark_labelled_numbers(Scan& scan);
/// The cells of a table that stand under such a label, or under one for a name.
void mark_labelled_columns(Scan& scan, std::string_view text);
/// Groups of digits, enough for a phone number of any country, and social security numbers.
void mark_phone_numbers(Scan& scan);
/// Numbers in words, and names that are spelt out.
void mark_dictated(Scan& scan);
/// Long numbers and codes that nothing shows to be a quantity or a medical detail.
void mark_unknown_numbers(Scan& scan);

void mark_dates(Scan& scan);
/// Only those that have a day, a month and a year in digits, as any language writes them.
void mark_numeric_dates(Scan& scan);
/// Ages over 89, and years of birth that imply one on `note_date`.
void mark_ages(Scan& scan, std::string_view note_date);

/// Runs of numbers and proper words that hold a street, a flat, a box or a postcode, in any country's order.
void mark_addresses(Scan& scan);
void mark_facilities(Scan& scan);
/// Towns and counties that the words around them show to be places.
void mark_placed_towns(Scan& scan);

/// Names after a title or a field label.
void mark_introduced_names(Scan& scan);
/// "T.R.", and an author's and a typist's "KB/tr".
void mark_initials(Scan& scan);
/// Words of any kind, where they are spoken of or spoken to as only a person is.
void mark_described_names(Scan& scan);
/// Words that the lists have as a name or a town, unless they are used here as something else.
void mark_listed_names(Scan& scan);
/// Words that no list has, where they are written as a name would be.
void mark_unknown_names(Scan& scan);

/// What the record says of the patient.
void mark_known_numbers(Scan& scan, const Note& note);
void mark_known_words(Scan& scan, const Note& note);
/// Other mentions of the names, places and ids that are marked.
void mark_repeats(Scan& scan);

} // namespace fcm
