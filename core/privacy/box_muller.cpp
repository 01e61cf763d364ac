#include "core/privacy/box_muller.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

// Only operations that IEEE 754 rounds exactly are used, with no library logarithm or sine. So the loop vectorises,
// and every processor gives the same bits.

#if defined(__x86_64__) && defined(__GLIBC__)
#define FCM_VECTOR_CLONES [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define FCM_VECTOR_CLONES
#endif

namespace fcm {
namespace {

/// A radius word that starts with this many zeros has too few bits left, and is drawn again.
constexpr int far_zeros = 12;
constexpr std::uint32_t far_limit = 1U << (32 - far_zeros);

/// −log(u) for the uniform u = (word / 2 | 1) / 2³¹ / 2^halvings.
[[gnu::always_inline]] inline float exponential(std::uint32_t word, int halvings) {
    const std::uint32_t odd = (word >> 1U) | 1U;
    // odd = 2^power · (1 + f), with 1 + f from √½ to √2. Subtracting as integers keeps all the bits of a small f.
    const float scaled = static_cast<float>(static_cast<std::int32_t>(odd)) * std::numbers::sqrt2_v<float>;
    const std::uint32_t power = (std::bit_cast<std::uint32_t>(scaled) >> 23U) - 127;
    const float f =
        static_cast<float>(static_cast<std::int32_t>(odd - (1U << power))) * std::bit_cast<float>((127 - power) << 23U);
    const float s = f / (2 + f);
    const float s2 = s * s;
    const float log1p_f = s * (2 + s2 * (2.0F / 3 + s2 * (2.0F / 5 + s2 * (2.0F / 7 + s2 * (2.0F / 9)))));
    return static_cast<float>(31 + halvings - static_cast<int>(power)) * std::numbers::ln2_v<float> - log1p_f;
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

/// Returns the least radius word.
FCM_VECTOR_CLONES std::uint32_t transform_all(const std::uint32_t* __restrict words, float* __restrict values) {
    std::uint32_t least = ~0U;
    // Two short loops keep the processor busier than one with a long chain of dependent steps.
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        values[i] = exponential(words[i], 0);
        least = std::min(least, words[i]);
    }
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        const Point point = normal_pair(values[i], words[box_muller_pairs + i]);
        values[i] = point.x;
        values[box_muller_pairs + i] = point.y;
    }
    return least;
}

} // namespace

void box_muller(const RandomWords& words, const std::function<std::uint32_t()>& fresh_word,
                std::span<float, 2 * box_muller_pairs> values) {
    if (transform_all(words.data(), values.data()) >= far_limit) {
        return;
    }
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        if (words[i] < far_limit) {
            // A uniform value known to lie below 2⁻¹² is 2⁻¹² times a fresh one.
            std::uint32_t word = words[i];
            int halvings = 0;
            while (word < far_limit) {
                word = fresh_word();
                halvings += far_zeros;
            }
            const Point point = normal_pair(exponential(word, halvings), words[box_muller_pairs + i]);
            values[i] = point.x;
            values[box_muller_pairs + i] = point.y;
        }
    }
}

} // namespace fcm
