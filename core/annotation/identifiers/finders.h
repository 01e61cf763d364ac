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
/// Phone numbers and social security numbers, by their form.
void mark_phone_numbers(Scan& scan);
/// Codes too long to be anything but an id.
void mark_bare_ids(Scan& scan);

void mark_dates(Scan& scan);
/// Ages over 89, and years of birth that imply one on `note_date`.
void mark_ages(Scan& scan, std::string_view note_date);

void mark_streets(Scan& scan);
/// Postcodes, and whatever else is left after an "Address:" label.
void mark_postcodes(Scan& scan);
void mark_facilities(Scan& scan);
/// Towns and counties that the words around them show to be places.
void mark_placed_towns(Scan& scan);
/// Towns known from the list alone.
void mark_listed_towns(Scan& scan);

/// Names after a title or a field label.
void mark_introduced_names(Scan& scan);
/// Names by their words, and by what is said of them.
void mark_likely_names(Scan& scan);
/// Lone words, whatever the lists say of them, in a sentence that can only be about a person.
void mark_described_names(Scan& scan);

/// What the record says of the patient.
void mark_known_numbers(Scan& scan, const Note& note);
void mark_known_words(Scan& scan, const Note& note);
/// Other mentions of the names, places and ids that are marked.
void mark_repeats(Scan& scan);

} // namespace fcm
