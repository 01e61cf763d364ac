#pragma once

#include "core/privacy/exact_sum.h"

#include <cstdint>

// The work between the matrix products, in one pass over memory each. LibTorch's general operations take several.

namespace fcm {

/// Rows of numbers that are `stride` apart.
template <typename Number>
struct Strided {
    Number* first;
    std::int64_t stride;

    [[nodiscard]] Number* row(std::int64_t index) const { return first + (index * stride); }
};

/// max(0, input · scale + shift), for each of `channels`.
struct Rectifier {
    const float* scale;
    const float* shift;
    std::int64_t channels;
};

void rectify(const Rectifier& rectifier, Strided<const float> input, std::int64_t rows, float* output);

/// Adds the error of the input to `input_error`. Where the output is above zero, it adds its error to `error_sums`, and
/// that times the input to `product_sums`.
void reverse_rectifier(const Rectifier& rectifier, Strided<const float> input, std::int64_t rows, const float* error,
                       Strided<float> input_error, float* error_sums, float* product_sums);

/// Square windows over one image, which is padded with zeros.
struct Windows {
    std::int64_t height, width, channels;
    std::int64_t side, stride;

    [[nodiscard]] std::int64_t along(std::int64_t length) const { return ((length - 1) / stride) + 1; }
};

/// As patches() and scatter() of layers.h, for one image. `image` has a row for each position.
void copy_windows(const Windows& windows, Strided<const float> image, float* patches);
void add_windows(const Windows& windows, const float* patches, Strided<float> image);

/// As add_clipped, on the widest vectors that the processor has.
void add_clipped_gradient(std::span<const float> gradient, Clip clip, std::span<double> sum);

void transpose(Strided<const float> input, std::int64_t rows, std::int64_t columns, float* output);

} // namespace fcm
