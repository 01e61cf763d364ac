#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/records/note.h"

namespace fcm::german {

/// Everything to mask in some German text of a note, in order and free of overlaps.
std::vector<Span> find_spans(const Reading& reading, const Vocabulary& vocabulary, const Note& note);

} // namespace fcm::german
