#pragma once

#include <span>
#include <vector>

// A backbone gives all radiographs nearly the same features, and that common part would take most of the clipping norm.
// So a head sees (feature − centre) · scale. The centre and then the scale are its frame, and come from a noised sum.

namespace fcm {

/// Adds one patient's part to `sum`, which is as long as a frame. The part's Euclidean length is at most 1.
void add_to_frame_sum(std::span<const std::span<const float>> images, std::span<double> sum);

/// From the total over about `patients` patients, with noise of `deviation` in each entry. Whatever those are, the
/// frame is within bounds and its scale is above 0. `is_tuned` says whether the backbone is trained too.
std::vector<float> estimate_frame(std::span<const double> noised_sum, double patients, double deviation, bool is_tuned);

} // namespace fcm
