#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// About a byte for each number of a message.

namespace fcm {

/// Whole numbers, exactly. Nearly all of a noised sum's cells fit in a byte, and the others follow in full.
struct NarrowCells {
    std::string bytes;
    std::vector<std::int32_t> wide;

    static NarrowCells of(std::span<const std::int32_t> cells);
    /// Throws Error if the two parts do not match.
    [[nodiscard]] std::vector<std::int32_t> cells() const;
};

/// Weights, each to within a 254th of the largest in its block.
struct CoarseWeights {
    std::string bytes;
    std::vector<float> scales;

    static CoarseWeights of(std::span<const float> weights);
    /// Throws Error if the two parts do not match.
    [[nodiscard]] std::vector<float> weights() const;
};

} // namespace fcm
