#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/records/note.h"

namespace fcm {

/// Identifiers, in order and free of overlaps. `terms` tell an eponym from a name.
std::vector<Span> find_identifiers(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms,
                                   const Note& note);

} // namespace fcm
