#pragma once

#include "app/readers/pages/printed_lines.h"

#include <vector>

// A form is drawn first, and what was filled in afterwards.
namespace fcm::readers {

/// Moves each short value to the label that it stands beside.
std::vector<PrintedWord> with_values_beside_labels(std::span<const PrintedWord> words);

/// Puts a tick box in place of its own drawing: before the words on its right, or else after those on its left.
void place_box(std::vector<PrintedWord>& words, const PrintedWord& box);

} // namespace fcm::readers
