#pragma once

#include "core/base/byte_stream.h"
#include "core/records/note_reader.h"

namespace fcm {

/// Reads HL7 v2: a note for each MDM message, and for each order (OBR) of an ORU message.
void read_hl7_notes(const ByteSource& file, const ReadOptions& options, const NoteSink& sink);

} // namespace fcm
