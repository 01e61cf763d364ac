#include "core/learning/engine/cpu_loops.h"

#include "core/base/vector_clones.h"

#include <algorithm>
#include <array>

namespace fcm {
namespace {

/// Calls `visit` with each place of each window in turn, and the position that is there, or −1 in the padding.
[[gnu::always_inline]] inline void walk(const Windows& windows, auto visit) {
    const auto [height, width, channels, side, stride] = windows;
    std::int64_t place = 0;
    for (std::int64_t top = -(side / 2); top + (side / 2) < height; top += stride) {
        for (std::int64_t left = -(side / 2); left + (side / 2) < width; left += stride) {
            for (auto y = top; y < top + side; ++y) {
                for (auto x = left; x < left + side; ++x, place += channels) {
                    visit(place, y >= 0 && y < height && x >= 0 && x < width ? (y * width) + x : -1);
                }
            }
        }
    }
}

FCM_VECTOR_CLONES void rectify_row(const float* __restrict scale, const float* __restrict shift, std::int64_t channels,
                                   const float* __restrict input, float* __restrict output) {
    for (std::int64_t i = 0; i < channels; ++i) {
        const float value = (input[i] * scale[i]) + shift[i];
        output[i] = value <= 0 ? 0 : value;
    }
}

FCM_VECTOR_CLONES void reverse_row(const float* __restrict scale, const float* __restrict shift, std::int64_t channels,
                                   const float* __restrict input, const float* __restrict error,
                                   float* __restrict input_error, float* __restrict error_sums,
                                   float* __restrict product_sums) {
    for (std::int64_t i = 0; i < channels; ++i) {
        const float whole = error[i];
        const float passed = (input[i] * scale[i]) + shift[i] <= 0 ? 0 : whole;
        error_sums[i] += passed;
        product_sums[i] += passed * input[i];
        input_error[i] += passed * scale[i];
    }
}

FCM_VECTOR_CLONES void add_row(const float* __restrict from, std::int64_t count, float* __restrict to) {
    for (std::int64_t i = 0; i < count; ++i) {
        to[i] += from[i];
    }
}

FCM_VECTOR_CLONES void add_part(std::span<const float> gradient, Clip clip, std::span<double> sum) {
    add_clipped(gradient, clip, sum);
}

} // namespace

void add_clipped_gradient(std::span<const float> gradient, Clip clip, std::span<double> sum) {
    add_part(gradient, clip, sum);
}

void rectify(const Rectifier& rectifier, Strided<const float> input, std::int64_t rows, float* output) {
    const auto [scale, shift, channels] = rectifier;
    for (std::int64_t row = 0; row < rows; ++row) {
        rectify_row(scale, shift, channels, input.row(row), output + (row * channels));
    }
}

void reverse_rectifier(const Rectifier& rectifier, Strided<const float> input, std::int64_t rows, const float* error,
                       Strided<float> input_error, float* error_sums, float* product_sums) {
    const auto [scale, shift, channels] = rectifier;
    for (std::int64_t row = 0; row < rows; ++row) {
        reverse_row(scale, shift, channels, input.row(row), error + (row * channels), input_error.row(row), error_sums,
                    product_sums);
    }
}

void copy_windows(const Windows& windows, Strided<const float> image, float* patches) {
    walk(windows, [&](std::int64_t place, std::int64_t position) {
        if (position < 0) {
            std::fill_n(patches + place, windows.channels, 0);
        } else {
            std::copy_n(image.row(position), windows.channels, patches + place);
        }
    });
}

void add_windows(const Windows& windows, const float* patches, Strided<float> image) {
    walk(windows, [&](std::int64_t place, std::int64_t position) {
        if (position >= 0) {
            add_row(patches + place, windows.channels, image.row(position));
        }
    });
}

void transpose(Strided<const float> input, std::int64_t rows, std::int64_t columns, float* output) {
    // A band's rows stay in the cache while each of its columns is written as one line.
    constexpr std::int64_t band = 16;
    std::int64_t top = 0;
    for (; top + band <= rows; top += band) {
        for (std::int64_t column = 0; column < columns; ++column) {
            std::array<float, band> line;
            for (std::int64_t row = 0; row < band; ++row) {
                line[row] = input.row(top + row)[column];
            }
            std::ranges::copy(line, output + (column * rows) + top);
        }
    }
    for (; top < rows; ++top) {
        for (std::int64_t column = 0; column < columns; ++column) {
            output[(column * rows) + top] = input.row(top)[column];
        }
    }
}

} // namespace fcm
