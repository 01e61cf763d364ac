#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// Gives each abbreviation that the note defines, as in "Fabry disease (FD)", the meaning of its long form
/// throughout the note, in place of any other (Schwartz and Hearst 2003).
void apply_definitions(const Passage& passage, Mentions& mentions);

} // namespace fcm::terms
