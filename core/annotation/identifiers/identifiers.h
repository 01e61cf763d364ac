#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/records/note.h"

namespace fcm {

/// What the other finders made of a note. Both are in order.
struct MedicalSpans {
    const std::vector<Span>& terms; ///< With the flagged words, which may be names
    const std::vector<Span>& details;
};

/// Identifiers, in order and free of overlaps.
std::vector<Span> find_identifiers(const Reading& reading, const Vocabulary& vocabulary, MedicalSpans medical,
                                   const Note& note);

} // namespace fcm
