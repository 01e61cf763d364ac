#pragma once

#include "core/records/documents/hl7_message.h"
#include "core/records/note_parts.h"

namespace fcm {

/// Adds the names, ids, addresses and phone numbers that the standard puts in this segment.
void add_hl7_identifiers(const Hl7Segment& segment, Identifiers& identifiers);

/// Whether an observation of this type is a name, an id, an address or a phone number.
bool is_personal_value(std::string_view type);

/// The patient of a PID among the segments.
Subject hl7_subject(Hl7Segments segments);
/// Those that an MRG segment retires.
Subject hl7_prior_ids(const Hl7Segment& merge);

} // namespace fcm
