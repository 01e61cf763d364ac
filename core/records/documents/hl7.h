#pragma once

#include "core/records/documents/body.h"
#include "core/records/documents/hl7_amendments.h"

namespace fcm {

/// Reads HL7 v2: a note for each MDM message, and for each order (OBR) of an ORU message. A message may withdraw one in
/// any file, so every file is surveyed before the first is read.
class Hl7Reader {
public:
    void survey(const ByteSource& file, const EncodingChoice& encoding);
    void read_notes(const ByteSource& file, const BodyContext& context, const NoteSink& sink) const;

private:
    Hl7Amendments amendments_;
};

} // namespace fcm
