#include "core/learning/engine/micro_batches.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace fcm {

Plan plan_micro_batches(std::span<const std::int64_t> patient_starts, std::span<const std::int64_t> sample,
                        std::int64_t limit, int threads) {
    const auto images_of = [&](std::int64_t patient) { return patient_starts[patient + 1] - patient_starts[patient]; };
    std::vector<std::int64_t> patients(sample.begin(), sample.end());
    std::ranges::stable_sort(patients, std::greater(), images_of);

    // Patients are dealt before they are grouped, so that the threads finish together.
    Plan plan(std::min<std::size_t>(threads, patients.size()));
    std::vector<std::int64_t> loads(plan.size());
    for (const auto patient : patients) {
        const auto thread = std::ranges::min_element(loads) - loads.begin();
        const auto count = images_of(patient);
        loads[thread] += count;
        auto& batches = plan[thread];
        if (batches.empty() || std::ssize(batches.back().images) != batches.back().patients * count ||
            std::ssize(batches.back().images) + count > limit) {
            batches.emplace_back();
        }
        ++batches.back().patients;
        for (auto image = patient_starts[patient]; image < patient_starts[patient + 1]; ++image) {
            batches.back().images.push_back(image);
        }
    }
    return plan;
}

void run_plan(const Plan& plan, const std::function<void(std::size_t thread, const MicroBatch&)>& work) {
    std::atomic_flag has_failed;
    std::exception_ptr failure;
    const auto run = [&](std::size_t thread) {
        try {
            for (auto batch = plan[thread].begin(); batch != plan[thread].end() && !has_failed.test(); ++batch) {
                work(thread, *batch);
            }
        } catch (...) {
            if (!has_failed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    };
    {
        // Each future waits for its thread as it goes.
        std::vector<std::future<void>> others;
        for (std::size_t thread = 1; thread < plan.size(); ++thread) {
            others.push_back(std::async(std::launch::async, run, thread));
        }
        if (!plan.empty()) {
            run(0);
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace fcm
