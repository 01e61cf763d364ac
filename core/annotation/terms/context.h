#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// Sets the ContextFlags of terms, from cue phrases and their scopes and from section headings, after NegEx and
/// ConText (Chapman et al. 2001; Harkema et al. 2009). The cues are in resources/rules/context_cues.tsv.
void mark_context(const Reading& reading, const Vocabulary& vocabulary, std::span<Span> terms);

} // namespace fcm
