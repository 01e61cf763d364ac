#pragma once

#include <span>
#include <string>

namespace fcm::readers {

/// A word with its place. `start` and `end` run in the direction of reading, and `baseline` down the page.
struct PrintedWord {
    std::string text;
    double start = 0;
    double end = 0;
    double baseline = 0;
    double size = 0;            ///< Of its font
    bool follows_space = false; ///< However small the gap looks
};

/// In sizes of the font: a wider gap parts two cells.
inline constexpr double cell_gap = 1.5;

bool are_level(const PrintedWord& a, const PrintedWord& b);

/// Words in the order of reading, as text: a tab for a wide gap, and no line break where a line was only full.
std::string printed_text(std::span<const PrintedWord> words);

} // namespace fcm::readers
