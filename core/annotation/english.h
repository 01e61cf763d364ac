#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/records/note.h"

namespace fcm {

/// Everything to mask in some English text of a note, in order and free of overlaps.
std::vector<Span> find_in_english(const Reading& reading, const Vocabulary& vocabulary, const Note& note);

} // namespace fcm
