#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fcm {

enum class NumberType : std::uint8_t { float32, float16, bfloat16, float64 };

/// Numbers in row-major, little-endian order, which need not be aligned.
struct TensorView {
    NumberType type = NumberType::float32;
    std::vector<std::int64_t> shape;
    std::span<const std::byte> bytes;
};

} // namespace fcm
