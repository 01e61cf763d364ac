#pragma once

#include "core/records/note_reader.h"

#include <string_view>

namespace fcm {

using Identifiers = std::vector<KnownIdentifier>;

/// Without ASCII, no-break and zero-width spaces at either end.
std::string_view trim_spaces(std::string_view text);

/// As Note::sex spells it.
std::string sex_from(std::string_view written);

/// Whether a code of HL7's Confidentiality or information sensitivity asks for more than the usual care.
bool is_restricting_code(std::string_view code);

/// Adds a value, unless it is too short to tell from ordinary text: a clinician with the id "5" must
/// not cost every note its fives.
void add_identifier(Identifiers& identifiers, KnownIdentifier::Kind kind, std::string_view value);

/// Adds the name in a file's properties or tracked changes.
void add_author(Identifiers& identifiers, std::string_view author);

/// Adds a phone number or an email address, with or without "tel:" or "mailto:".
void add_contact(Identifiers& identifiers, std::string_view value);

/// Sorts them and drops repeats. Throws BadInput past the limit on their number.
void settle_identifiers(Identifiers& identifiers);

/// The one way by which a note reaches the sink. It applies the limits, drops repeated identifiers, and
/// reports a note without text as skipped.
void deliver(Note&& note, const NoteSink& sink);

/// That the note with `id`, of the same hospital and patient as `note`, no longer stands.
void report_withdrawn(const NoteSink& sink, const Note& note, std::string id, std::string occasion = {});
void report_skipped(const NoteSink& sink, std::string origin, std::string reason);

} // namespace fcm
