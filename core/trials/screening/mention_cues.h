#pragma once

#include "core/annotation/annotation.h"

namespace fcm::trials {

/// Whether the words beside a term make it the name of a service, a risk or a plan: "diabetes education", "awaiting
/// dialysis".
bool is_only_a_topic(std::string_view text, const Span& term, Group group);

/// Whether one of the phrases, in lower case and joined by |, ends just before a byte.
bool stands_before(std::string_view text, std::size_t byte, std::string_view phrases);

} // namespace fcm::trials
