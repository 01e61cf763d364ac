#pragma once

#include "core/privacy/noise.h"

// The Gaussian mechanism, rounded to a grid. Each result is the whole number nearest to centre + 32 Z, for an ideal
// normal Z of unlimited precision. Rounding is post-processing, so the accounting for real-valued noise holds as it is.
//
// Z is never known in full. An estimate with a bound on its error settles nearly every cell. Where that bound reaches
// across the edge of a cell, more of Z's bits are drawn, and it is worked out more precisely, until it does not.

namespace fcm {

/// The noise's deviation, in cells.
inline constexpr double cells_per_deviation = 32;
/// A centre is held within this many cells of zero, which can only bring two centres closer together.
inline constexpr double farthest_cell = 0x1p30;

/// The centres are `values` · `cells_per_unit`. Each value must be finite.
void draw_rounded_gaussian(std::span<const double> values, double cells_per_unit, NoiseSource& noise,
                           std::span<std::int32_t> cells);

} // namespace fcm
