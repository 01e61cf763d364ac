#pragma once

#include "core/learning/engine/micro_batches.h"

#include <c10/core/Device.h>

namespace fcm {

/// One image keeps only a small part of a GPU busy, so it works on up to this many at once.
inline constexpr int gpu_queues = 8;

/// As run_plan. On a GPU, each of the plan's threads is a queue, which this thread feeds. All is done when it returns.
void run_plan_on(c10::Device device, const Plan& plan,
                 const std::function<void(std::size_t thread, const MicroBatch&)>& work);

} // namespace fcm
