#include "core/privacy/box_muller.h"

#include "core/base/vector_clones.h"

#include <bit>
#include <cmath>
#include <numbers>

// Only operations that IEEE 754 rounds exactly are used, with no library logarithm or sine. So the loop vectorises,
// and every processor gives the same bits.

namespace fcm {
namespace {

/// −log(u) for the uniform u = (word / 2 | 1) / 2³¹.
[[gnu::always_inline]] inline float exponential(std::uint32_t word) {
    const std::uint32_t odd = (word >> 1U) | 1U;
    // odd = 2^power · (1 + f), with 1 + f from √½ to √2. Subtracting as integers keeps all the bits of a small f.
    const float scaled = static_cast<float>(static_cast<std::int32_t>(odd)) * std::numbers::sqrt2_v<float>;
    const std::uint32_t power = (std::bit_cast<std::uint32_t>(scaled) >> 23U) - 127;
    const float f =
        static_cast<float>(static_cast<std::int32_t>(odd - (1U << power))) * std::bit_cast<float>((127 - power) << 23U);
    const float s = f / (2 + f);
    const float s2 = s * s;
    const float log1p_f = s * (2 + s2 * (2.0F / 3 + s2 * (2.0F / 5 + s2 * (2.0F / 7 + s2 * (2.0F / 9)))));
    return static_cast<float>(31 - static_cast<int>(power)) * std::numbers::ln2_v<float> - log1p_f;
}

struct Point {
    float x;
    float y;
};

[[gnu::always_inline]] inline Point normal_pair(float half_squared_radius, std::uint32_t angle_word) {
    const float radius = std::sqrt(2 * half_squared_radius);
    // The top 30 bits give an angle within 45° of zero, and the other two reflect it around the circle.
    const float a =
        static_cast<float>(static_cast<std::int32_t>((angle_word & ~3U) | 2U)) * (std::numbers::pi_v<float> * 0x1p-33F);
    const float a2 = a * a;
    const float sine = a * (1 + a2 * (-1.0F / 6 + a2 * (1.0F / 120 + a2 * (-1.0F / 5040 + a2 * (1.0F / 362880)))));
    const float cosine =
        1 + a2 * (-0.5F + a2 * (1.0F / 24 + a2 * (-1.0F / 720 + a2 * (1.0F / 40320 + a2 * (-1.0F / 3628800)))));
    const auto along = std::bit_cast<float>(std::bit_cast<std::uint32_t>(radius * cosine) ^ (angle_word << 31U));
    const float across = radius * sine;
    const bool swapped = (angle_word & 2U) != 0;
    return {swapped ? across : along, swapped ? along : across};
}

FCM_VECTOR_CLONES void transform_all(const std::uint32_t* __restrict words, float* __restrict values) {
    // Two short loops keep the processor busier than one with a long chain of dependent steps.
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        values[i] = exponential(words[i]);
    }
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        const Point point = normal_pair(values[i], words[box_muller_pairs + i]);
        values[i] = point.x;
        values[box_muller_pairs + i] = point.y;
    }
}

} // namespace

void box_muller(const RandomWords& words, NormalValues& values) { transform_all(words.data(), values.data()); }

} // namespace fcm
