#pragma once

#include "core/annotation/annotation.h"

#include <span>

namespace fcm {

/// On a form, a term beside an empty box, or answered "N", is not stated of the patient. This negates such terms.
void mark_unticked(std::string_view text, std::span<Span> terms);

} // namespace fcm
