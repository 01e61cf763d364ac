#pragma once

#include "core/annotation/languages/words.h"

namespace fcm {

/// Sets each term's ContextFlags from the cues of the language's context.tsv. The terms are in order.
void mark_context(const ReadWords& read, const Vocabulary& vocabulary, std::span<Span> terms);

} // namespace fcm
