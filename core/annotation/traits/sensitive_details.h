#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// Gives each detail and test result among `spans` the sensitive classes that it would give away: those of its own
/// kind, and those of the terms next to it in its sentence.
void mark_sensitive_details(std::vector<Span>& spans, std::string_view text, const Vocabulary& vocabulary);

} // namespace fcm
