#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace fcm {

/// Patients with equally many images each.
struct MicroBatch {
    std::int64_t patients = 0;
    std::vector<std::int64_t> images; ///< Patient by patient
};

/// Each thread's micro-batches. The same arguments give the same plan, so that sums are rounded alike.
using Plan = std::vector<std::vector<MicroBatch>>;

/// No micro-batch has more than `limit` images, unless it is one patient's. No thread is left without work.
Plan plan_micro_batches(std::span<const std::int64_t> patient_starts, std::span<const std::int64_t> sample,
                        std::int64_t limit, int threads);

/// Calls `work` for each micro-batch, with the index of its thread. The first exception stops the others, and is
/// thrown once they have stopped.
void run_plan(const Plan& plan, const std::function<void(std::size_t thread, const MicroBatch&)>& work);

} // namespace fcm
