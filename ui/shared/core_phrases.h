#pragma once

#include <span>

// The build writes these lists from core's own source, with translations/core_phrases.py.

namespace fcm::ui {

/// The words and sentences that the window translates. %1, %2... stand for what core fills in.
std::span<const char* const> core_phrases();
/// The sentences that name a command or a flag.
std::span<const char* const> terminal_advice();

} // namespace fcm::ui
