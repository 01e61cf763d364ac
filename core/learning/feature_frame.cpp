#include "core/learning/feature_frame.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

// A patient sends the direction of their mean features, and the logarithm of the features' length. Neither needs a
// bound that suits the backbone.

namespace fcm {
namespace {

/// Lengths from 1 to 256 are told apart.
constexpr double usual_length = 16;
constexpr double octaves = 4;
/// Their squares add up to less than 1.
constexpr double direction_weight = 0.94;
constexpr double length_weight = 0.34;
/// What is left after centring is about a third as long. For a head alone that is still far past the clipping norm, so
/// every patient counts in full, and a label's few positives are not outweighed by its many negatives.
constexpr double head_length = 10;
/// A backbone that is tuned too needs its share of the norm.
constexpr double tuning_length = 2;
/// Of the direction's entries, times the root of their number. A transformer's is near 0.
constexpr double rectified_mean = 0.3;

double length_of(const auto& values) {
    return std::sqrt(
        std::ranges::fold_left(values, 0.0, [](double sum, double value) { return sum + (value * value); }));
}

} // namespace

void add_to_frame_sum(std::span<const std::span<const float>> images, std::span<double> sum) {
    double total_length = 0;
    for (const auto image : images) {
        total_length += length_of(image);
    }
    if (!std::isnormal(total_length)) {
        return;
    }
    for (const auto image : images) {
        for (const auto [entry, value] : std::views::zip(sum.first(sum.size() - 1), image)) {
            entry += direction_weight * value / total_length;
        }
    }
    const double length = total_length / static_cast<double>(images.size());
    sum.back() += length_weight * std::clamp(std::log2(length / usual_length) / octaves, -1.0, 1.0);
}

std::vector<float> estimate_frame(std::span<const double> noised_sum, double patients, double deviation,
                                  bool is_tuned) {
    patients = std::max(1.0, patients);
    // The more noise, the nearer the estimates stay to no centre and the usual length.
    const auto trust = [noise = deviation / patients](double entries) { return 1 / (1 + (entries * noise * noise)); };
    const double height = noised_sum.back() / patients / length_weight * trust(1 / (length_weight * length_weight));
    const double length = usual_length * std::exp2(octaves * std::clamp(height, -1.0, 1.0));
    std::vector<double> direction;
    for (const double entry : noised_sum.first(noised_sum.size() - 1)) {
        direction.push_back(entry / patients / direction_weight);
    }
    // A convolutional network's features are rectified, and so a negative mean is noise.
    if (std::reduce(direction.begin(), direction.end()) > rectified_mean * std::sqrt(direction.size())) {
        std::ranges::replace_if(direction, [](double entry) { return entry < 0; }, 0);
    }
    const double factor = length * std::min(trust(static_cast<double>(direction.size())), 1 / length_of(direction));
    std::vector<float> frame;
    std::ranges::transform(direction, std::back_inserter(frame), [&](double entry) { return entry * factor; });
    frame.push_back(static_cast<float>((is_tuned ? tuning_length : head_length) / length));
    return frame;
}

} // namespace fcm
