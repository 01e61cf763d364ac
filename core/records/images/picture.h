#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

/// 8-bit grey, row by row, with 0 for black.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    bool operator==(const Picture&) const = default;
};

/// With a triangle filter, which widens as it shrinks so that no pixel is passed over.
Picture resized(Picture picture, int width, int height);

/// Without loss, and with nothing but the pixels.
std::string to_png(const Picture& picture);
/// Throws BadInput.
Picture from_png(std::string_view bytes);

} // namespace fcm
