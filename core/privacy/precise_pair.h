#pragma once

#include <array>
#include <cstdint>
#include <functional>

// The rare pair of noised values whose cells the quick estimate leaves in doubt.

namespace fcm {

using CellPair = std::array<std::int32_t, 2>;

/// The cells of `centres` plus the ideal pair that begins with these words, as box_muller.h reads them. `next_word`
/// gives the bits that follow: 32 of the radius, then 32 of the angle, and so on for as long as they are needed.
CellPair precise_cells(std::array<double, 2> centres, std::uint32_t radius_word, std::uint32_t angle_word,
                       const std::function<std::uint32_t()>& next_word);

} // namespace fcm
