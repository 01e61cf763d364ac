#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

namespace fcm {

/// True when much of the note, or a long passage of it, is not English. Clinical shorthand is English, and so is a
/// sentence whose only foreign words are among its `identifiers`.
bool is_foreign(const Reading& reading, const std::vector<Span>& identifiers);

} // namespace fcm
