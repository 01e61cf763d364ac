#pragma once

#include "core/annotation/reading.h"

namespace fcm {

/// True when much of the note, or a long passage of it, is not English. Clinical shorthand is English.
bool is_foreign(const Reading& reading);

} // namespace fcm
