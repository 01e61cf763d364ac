#pragma once

#include "core/annotation/identifiers/scan.h"

namespace fcm {

/// How much a word looks like a person's name, whatever its letter case.
enum class Likeness : std::uint8_t {
    none,      ///< "catheter"
    faint,     ///< A word that few people are called: "Castle"
    ambiguous, ///< A word that many are: "Brown", "Hope"
    unlisted,  ///< In no list at all: "Vennick"
    listed,    ///< A name and nothing else: "Kowalski", "John"
};
Likeness likeness(const Scan& scan, int i);

/// Whether the words up to `end` name a thing after a person or a place: "Foley catheter", "Glasgow Coma Scale".
bool is_eponym(const Scan& scan, int first, int end);

/// The same, or they are used as only a thing's name is: "with a Kocher", "2-0 Vicryl".
bool names_thing(const Scan& scan, int first, int end);

/// Whether a word is the label of the next field of a form: "DOB", "Sex:".
bool is_field_label(const Scan& scan, int i);

/// Whether the word is in no list of harmless ones, or is the start of a listed town.
bool is_strange(const Scan& scan, int i);

struct Place {
    PlaceKind kind = PlaceKind::none;
    int end = 0;
};
/// The longest listed town, state or country that starts at a token.
Place read_place(const Scan& scan, int first);

} // namespace fcm
