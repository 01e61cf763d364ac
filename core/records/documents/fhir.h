#pragma once

#include "core/records/documents/body.h"

namespace fcm {

/// Reads FHIR R4 JSON: bundles, single resources and bulk NDJSON. A note's patient may stand in any
/// file, so every file is surveyed before the first is read.
class FhirReader {
public:
    FhirReader();
    FhirReader(const FhirReader&) = delete;
    FhirReader& operator=(const FhirReader&) = delete;
    ~FhirReader();

    /// Learns the file's people, which texts its DocumentReferences hold, and which notes no longer stand.
    void survey(const ByteSource& file, const EncodingChoice& encoding);

    /// A note for each DocumentReference and Composition, and for each DiagnosticReport whose text no
    /// DocumentReference has.
    void read_notes(const ByteSource& file, const BodyContext& context, const NoteSink& sink);

    /// A bulk export has its Binaries in files of their own, too large to hold. Their notes wait for a last pass.
    [[nodiscard]] bool awaits_binaries() const;
    /// Delivers those whose Binary this file has.
    void read_binaries(const ByteSource& file, const BodyContext& context, const NoteSink& sink);
    /// Delivers or skips the rest.
    void finish(const NoteSink& sink);

private:
    struct Survey;
    std::unique_ptr<Survey> survey_;
};

} // namespace fcm
