#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

namespace fcm {

inline constexpr std::size_t box_muller_pairs = 512;
using RandomWords = std::array<std::uint32_t, 2 * box_muller_pairs>;
using NormalValues = std::array<float, 2 * box_muller_pairs>;

/// Turns uniform words into standard normal values. Words i and box_muller_pairs + i are the radius and the angle of
/// values i and box_muller_pairs + i. `fresh_word` supplies the extra bits of a far radius.
void box_muller(const RandomWords& words, const std::function<std::uint32_t()>& fresh_word,
                std::span<float, 2 * box_muller_pairs> values);

} // namespace fcm
