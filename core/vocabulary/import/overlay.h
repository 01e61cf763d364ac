#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

/// Lays our own tables (resources/vocabulary) over the concepts so far. Returns a message for each row
/// that refers to something unknown: a fault over the standard sources, and to be expected over others.
[[nodiscard]] std::vector<std::string> add_overlay(Draft& draft);

} // namespace fcm
