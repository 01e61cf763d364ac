#pragma once

#include "core/records/documents/hl7_message.h"
#include "core/records/note_parts.h"

namespace fcm {

/// Adds the names, ids, addresses and phone numbers that the standard puts in this segment.
void add_hl7_identifiers(const Hl7Segment& segment, Identifiers& identifiers);

} // namespace fcm
