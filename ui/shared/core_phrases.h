#pragma once

#include <span>

namespace fcm::ui {

/// What core writes and the window translates. Placeholders count from the left, and the first match wins.
std::span<const char* const> core_phrases();

} // namespace fcm::ui
