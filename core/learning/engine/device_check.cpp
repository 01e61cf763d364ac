// Checks each device against a plain loop over patients and against the CPU, and times a step on it.

#include "core/learning/engine/plain_gradient.h"

#include <chrono>
#include <cstdio>

namespace fcm {
namespace {

constexpr double tolerance = 1e-3;
constexpr float clip = 0.5F;

double milliseconds_per_step(const Learner& learner, const Problem& problem, std::span<const std::int64_t> sample) {
    constexpr int steps = 20;
    std::vector<float> sum(problem.weights.size());
    const auto start = std::chrono::steady_clock::now();
    for (int step = 0; step < steps; ++step) {
        learner.add_clipped_gradients(problem.weights, sample, clip, sum);
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / steps;
}

bool check(const Problem& problem, std::span<const std::int64_t> sample) {
    const Engine& engine = *fcm_engine();
    const auto expected = plain_gradient(problem.shape, problem.examples, problem.weights, sample, clip);
    const auto cpu_logits = engine.learner(problem.shape, problem.examples, "cpu")->logits(problem.weights);
    bool all_agree = true;
    for (const auto& device : engine.devices()) {
        const auto learner = engine.learner(problem.shape, problem.examples, device);
        std::vector<float> sum(expected.size());
        learner->add_clipped_gradients(problem.weights, sample, clip, sum);
        const double gradient_error = relative_error(sum, expected);
        const double logit_error = relative_error(learner->logits(problem.weights), cpu_logits);
        const bool agrees = gradient_error < tolerance && logit_error < tolerance;
        std::printf("%-7s %-6s %4zu patients: gradient off by %.1e, logits by %.1e, %.2f ms a step: %s\n",
                    device.c_str(), problem.shape.hidden > 0 ? "mlp" : "linear", sample.size(), gradient_error,
                    logit_error, milliseconds_per_step(*learner, problem, sample), agrees ? "ok" : "WRONG");
        all_agree = all_agree && agrees;
    }
    return all_agree;
}

} // namespace
} // namespace fcm

int main() {
    bool all_agree = true;
    for (const std::int64_t hidden : {0, 32}) {
        const auto problem = fcm::random_problem({4096, hidden, 5}, 1000, 5, 1);
        all_agree = fcm::check(problem, problem.everyone) && all_agree;
        all_agree = fcm::check(problem, std::span(problem.everyone).subspan(100, 256)) && all_agree;
    }
    if (fcm_engine()->devices().size() == 1) {
        std::puts("There is no CUDA device, so only the CPU was checked.");
    }
    return all_agree ? 0 : 1;
}
