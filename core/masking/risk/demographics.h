#pragma once

#include "core/annotation/annotation.h"
#include "core/records/note.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// Masking leaves ages up to 89 in the text, so older patients show as one group.
inline constexpr int oldest_age_group = 90;

struct Demographics {
    std::optional<int> age; ///< At most oldest_age_group
    std::string sex;        ///< Empty when unknown
};

/// From the record, or else from the first words of the text that tell: "a 54-year-old woman".
Demographics demographics_of(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary);

} // namespace fcm
