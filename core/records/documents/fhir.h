#pragma once

#include "core/base/byte_stream.h"
#include "core/records/note_reader.h"

namespace fcm {

/// Reads FHIR R4 JSON: bundles, single resources and bulk NDJSON. A note's patient may stand in any
/// file, so every file is surveyed before the first is read.
class FhirReader {
public:
    explicit FhirReader(std::string encoding);
    FhirReader(const FhirReader&) = delete;
    FhirReader& operator=(const FhirReader&) = delete;
    ~FhirReader();

    /// Learns the file's people, and which texts its DocumentReferences hold.
    void survey(const ByteSource& file);

    /// A note for each DocumentReference and Composition, and for each DiagnosticReport whose text no
    /// DocumentReference has.
    void read_notes(const ByteSource& file, const NoteSink& sink) const;

private:
    struct Survey;
    std::unique_ptr<Survey> survey_;
    std::string encoding_;
};

} // namespace fcm
