#pragma once

#include "core/annotation/annotation.h"
#include "core/records/note.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm::japanese {

/// Everything to mask in some Japanese text of a note, in order and free of overlaps. The English rules read what it
/// has in Latin letters and digits.
std::vector<Span> find_spans(std::string_view text, const Vocabulary& vocabulary, const Note& note);

} // namespace fcm::japanese
