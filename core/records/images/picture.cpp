#include "core/records/images/picture.h"

#include <algorithm>
#include <cmath>

namespace fcm {
namespace {

/// The pixels of a line that make one pixel of the resized line.
struct Taps {
    int first = 0;
    std::vector<float> weights;
};

std::vector<Taps> taps_between(int from, int to) {
    const double step = static_cast<double>(from) / to;
    const double reach = std::max(1.0, step);
    std::vector<Taps> all(to);
    for (int index = 0; index < to; ++index) {
        auto& [first, weights] = all[index];
        const double middle = (index + 0.5) * step;
        first = std::max(0, static_cast<int>(std::lround(middle - reach)));
        float total = 0;
        for (int at = first; at < std::min<long>(from, std::lround(middle + reach)); ++at) {
            total += weights.emplace_back(std::max(0.0, 1 - (std::abs(at + 0.5 - middle) / reach)));
        }
        for (float& weight : weights) {
            weight /= total;
        }
    }
    return all;
}

} // namespace

Picture resized(Picture picture, int width, int height) {
    if (picture.width == width && picture.height == height) {
        return picture;
    }
    Picture result{.width = width, .height = height};
    result.pixels.reserve(width * height);
    const auto columns = taps_between(picture.width, width);
    std::vector<float> line(picture.width);
    for (const Taps& rows : taps_between(picture.height, height)) {
        std::ranges::fill(line, 0);
        const std::uint8_t* source = &picture.pixels[rows.first * picture.width];
        for (const float weight : rows.weights) {
            for (float& value : line) {
                value += weight * *source++;
            }
        }
        for (const auto& [first, weights] : columns) {
            float value = 0.5F;
            for (std::size_t tap = 0; tap < weights.size(); ++tap) {
                value += weights[tap] * line[first + tap];
            }
            result.pixels.push_back(static_cast<std::uint8_t>(value));
        }
    }
    return result;
}

} // namespace fcm
