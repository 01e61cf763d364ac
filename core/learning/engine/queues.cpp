#include "core/learning/engine/queues.h"

#include <c10/core/StreamGuard.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include <map>
#include <mutex>

namespace fcm {
namespace {

struct Queues {
    std::mutex mutex; ///< Sites take turns, since one of them fills the device
    std::vector<c10::Stream> streams;
};

/// Always the same ones, since LibTorch keeps spare memory for each stream that it has seen.
Queues& queues_of(c10::Device device) {
    static std::mutex mutex;
    static std::map<c10::DeviceIndex, Queues> all;
    const std::scoped_lock lock(mutex);
    Queues& queues = all[device.index()];
    while (queues.streams.size() < gpu_queues) {
        queues.streams.push_back(c10::impl::VirtualGuardImpl(device.type()).getStreamFromGlobalPool(device));
    }
    return queues;
}

} // namespace

void run_plan_on(c10::Device device, const Plan& plan,
                 const std::function<void(std::size_t thread, const MicroBatch&)>& work) {
    if (device.is_cpu()) {
        run_plan(plan, work);
        return;
    }
    auto& [mutex, streams] = queues_of(device);
    const std::scoped_lock lock(mutex);
    c10::impl::VirtualGuardImpl(device.type()).getStream(device).synchronize();
    const auto finish = [&] { std::ranges::for_each(streams, &c10::Stream::synchronize); };
    std::size_t turns = 0;
    for (const auto& batches : plan) {
        turns = std::max(turns, batches.size());
    }
    try {
        for (std::size_t turn = 0; turn < turns; ++turn) {
            for (std::size_t queue = 0; queue < plan.size(); ++queue) {
                if (turn < plan[queue].size()) {
                    const c10::StreamGuard guard(streams.at(queue));
                    work(queue, plan[queue][turn]);
                }
            }
        }
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

} // namespace fcm
