#pragma once

#include "core/annotation/annotation.h"
#include "core/records/note.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

inline constexpr auto span_kind_names = std::to_array<std::string_view>({"concept", "identifier", "trait", "flagged"});

/// One line of `fedclimask annotate`, with offsets in code points.
std::string annotation_line(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary);

} // namespace fcm
