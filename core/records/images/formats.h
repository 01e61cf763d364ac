#pragma once

#include "core/records/bad_input.h"
#include "core/records/images/image_file.h"

// The readers behind decode_image, which keep an image's full size, and what they share.

namespace fcm {

Picture from_jpeg(std::string_view bytes);
DecodedImage from_dicom(std::string_view bytes);

/// Throws BadInput past the limit. Call it before making room for the pixels.
void check_dimensions(std::int64_t width, std::int64_t height);

/// Spreads the values that occur over 8 bits: a 16-bit file often uses only the lowest 10 or 12.
std::vector<std::uint8_t> stretched(const std::vector<std::uint16_t>& values);

} // namespace fcm
