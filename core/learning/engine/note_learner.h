#pragma once

#include "core/learning/engine/batch.h"

#include <c10/core/Device.h>

// The private step for notes. No patient's gradient is formed: a layer's gradient is Σ input ⊗ error over the patient's
// records, so its squared norm is Σ (input · input′)(error · error′) over their pairs (Goodfellow 2015; Li et al.
// 2022). Each of those terms is then rounded to whole grains as it is added.

namespace fcm {

/// Rounding can make a squared norm too small where a patient's records cancel. This share of the most that it could
/// be is added to it, which is over a hundred times the error of the doubles that give it.
inline constexpr double cancelling_allowance = 1e-9;

/// Both throw unless the examples fit the shape.
std::unique_ptr<Learner> make_cpu_note_learner(const ModelShape& shape, Examples examples);
/// By LibTorch's general operations, for a GPU.
std::unique_ptr<Learner> make_device_note_learner(const ModelShape& shape, Examples examples, at::Device device);

} // namespace fcm
