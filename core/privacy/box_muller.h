#pragma once

#include <array>
#include <cstdint>

// A quick estimate of normal values from the first bits of two uniform numbers, U and an angle.
//
// A radius word gives U's first 30 bits. An angle word, as a signed number without its last two bits, gives those of an
// angle A within 45° of zero, in units of π / 2³³. With R = √(−2 log U), the pair is (±R cos A, R sin A): the angle
// word's last bit is the sign, and the bit before it swaps the two.

namespace fcm {

inline constexpr std::size_t box_muller_pairs = 512;

/// Words i and box_muller_pairs + i are the radius and the angle of values i and box_muller_pairs + i.
using RandomWords = std::array<std::uint32_t, 2 * box_muller_pairs>;
using NormalValues = std::array<float, 2 * box_muller_pairs>;

/// Near either end, the radius depends too much on the bits that are still to come.
constexpr bool is_usual_radius(std::uint32_t word) { return word >= 1U << 20U && word < ~0U - (1U << 13U); }

/// With a usual radius, no value is further than this from the ideal one, whatever bits follow.
inline constexpr double box_muller_error = 0x1p-18;

void box_muller(const RandomWords& words, NormalValues& values);

} // namespace fcm
