#pragma once

#include "core/annotation/annotation.h"
#include "core/records/note.h"

namespace fcm {

/// Adds the other mentions of each name that is among the spans or in the record, whatever the language of their
/// sentence: "Müllers" for "Mueller", and たなか for タナカ.
void add_repeated_names(std::vector<Span>& spans, std::string_view text, const Note& note);

} // namespace fcm
