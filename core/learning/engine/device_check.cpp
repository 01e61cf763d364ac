// Checks each device against a plain loop over patients on the CPU, and times a step on it.
// With --timings, it also times DenseNet-121, which takes a minute on a CPU.

#include "core/learning/engine/plain_gradient.h"
#include "core/learning/engine/plain_transformer.h"

#include <ATen/Context.h>
#include <c10/core/CPUAllocator.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <future>
#include <set>

namespace fcm {
namespace {

constexpr double tolerance = 1e-3;
constexpr float clip = 0.5F;
constexpr float no_clipping = std::numeric_limits<float>::infinity();

const Engine& engine() { return *fcm_engine(); }

double milliseconds_per_step(const Learner& learner, std::span<const float> weights,
                             std::span<const std::int64_t> sample, float norm, int steps) {
    std::vector<double> sum(weights.size());
    const auto start = std::chrono::steady_clock::now();
    for (int step = 0; step < steps; ++step) {
        learner.add_clipped_gradients(weights, sample, Clip::to(norm), sum);
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / steps;
}

struct Expected {
    std::vector<float> gradient;
    std::vector<float> logits;
};

/// Whether the sum is, to the last bit, that of its patients taken alone, none of whom is past the clipping norm.
bool is_exact(const Learner& learner, std::span<const float> weights, std::span<const std::int64_t> sample) {
    std::vector<double> together(weights.size());
    learner.add_clipped_gradients(weights, sample, Clip::to(clip), together);
    for (const auto& patient : sample) {
        std::vector<double> own(weights.size());
        learner.add_clipped_gradients(weights, {&patient, 1}, Clip::to(clip), own);
        if (std::inner_product(own.begin(), own.end(), own.begin(), 0.0) > clip * clip * (1 + 1e-9)) {
            return false;
        }
        std::ranges::transform(together, own, together.begin(), std::minus());
    }
    return std::ranges::all_of(together, [](double left) { return left == 0; });
}

bool compare(const std::string& device, const char* model, const Learner& learner, std::span<const float> weights,
             std::span<const std::int64_t> sample, const Expected& expected) {
    const double gradient_error = relative_error(clipped_sum(learner, weights, sample, clip), expected.gradient);
    const double logit_error = relative_error(learner.logits(weights), expected.logits);
    const bool is_sum_exact = is_exact(learner, weights, sample.first(std::min(sample.size(), 40UZ)));
    const bool agrees = gradient_error < tolerance && logit_error < tolerance && is_sum_exact;
    std::printf("%-7s %-26s %4zu patients: gradient off by %.1e, logits by %.1e, sum %s, %.2f ms a step: %s\n",
                device.c_str(), model, sample.size(), gradient_error, logit_error, is_sum_exact ? "exact" : "INEXACT",
                milliseconds_per_step(learner, weights, sample, clip, 3), agrees ? "ok" : "WRONG");
    return agrees;
}

/// Calls `check` for each device, and then for the CPU without oneDNN, where it runs the very operations of a GPU.
bool on_each_device(const std::function<bool(const std::string& device, const std::string& name)>& check) {
    bool all_agree = true;
    for (const auto& device : engine().devices()) {
        all_agree &= check(device, device);
    }
    at::globalContext().setUserEnabledMkldnn(false);
    all_agree &= check("cpu", "general");
    at::globalContext().setUserEnabledMkldnn(true);
    return all_agree;
}

bool check(const Problem& problem, std::span<const std::int64_t> sample, const char* model) {
    const auto& [shape, examples, weights, everyone] = problem;
    const Expected expected{plain_gradient(shape, examples, weights, sample, clip),
                            engine().learner(shape, examples, "cpu")->logits(weights)};
    return on_each_device([&](const std::string& device, const std::string& name) {
        const auto learner = engine().learner(shape, examples, device);
        return compare(name, model, *learner, weights, sample, expected);
    });
}

bool check(const BackboneShape& shape, Tuning tuning, const std::string& name) {
    // Enough for a GPU to use more than one queue.
    const auto problem = random_image_problem(shape, tuning, tiny_side, 30, 3, 1);
    const Expected expected{plain_gradient(problem, clip), plain_logits(problem)};
    return on_each_device([&](const std::string& device, const std::string& device_name) {
        const auto learner = engine().image_learner(problem.model, problem.examples, {.device = device});
        return compare(device_name, name.c_str(), *learner, problem.weights, problem.everyone, expected);
    });
}

/// As public knowledge shapes them: a dense place, and faint hints with large weights.
Problem problem_with_knowledge() {
    constexpr std::int32_t columns = 4096;
    constexpr std::int32_t places = 64;
    constexpr std::int32_t labels = 5;
    const Problem sparse = random_problem({columns, 0, labels}, 500, 3, 2);
    Problem problem = random_problem({columns + places + labels, 0, labels}, 0, 1, 2);
    problem.everyone = sparse.everyone;
    problem.examples = {.patient_starts = sparse.examples.patient_starts, .targets = sparse.examples.targets};
    for (std::int64_t record = 0; record < sparse.examples.records(); ++record) {
        std::vector features(sparse.examples.record(record).begin(), sparse.examples.record(record).end());
        for (std::int32_t dense = 0; dense < places + labels; ++dense) {
            features.push_back(
                {columns + dense, std::sin(static_cast<float>(record + dense)) * (dense < places ? 0.1F : 0.002F)});
        }
        problem.examples.add_record(features, {});
    }
    for (std::int32_t label = 0; label < labels; ++label) {
        problem.weights[((columns + places + label) * labels) + label] = 700;
    }
    return problem;
}

bool check_transformer() {
    const auto problem =
        random_image_problem(tiny_transformer, Tuning::head, tiny_transformer.patch * tiny_transformer.grid, 6, 2, 3);
    const Backbone& backbone = *problem.model.backbone;
    const auto expected = plain_transformer_features(backbone, problem.examples.images);
    return on_each_device([&](const std::string& device, const std::string& name) {
        const double error =
            relative_error(engine().features(backbone, problem.examples.images, {.device = device}), expected);
        std::printf("%-7s %-26s features off by %.1e: %s\n", name.c_str(), "tiny transformer", error,
                    error < tolerance ? "ok" : "WRONG");
        return error < tolerance;
    });
}

/// While it lives, a large tensor on the CPU fails as it would on a full GPU.
class SmallMemory final : public c10::Allocator {
public:
    explicit SmallMemory(std::size_t largest) : largest_(largest) { c10::SetCPUAllocator(this); }
    ~SmallMemory() override { c10::SetCPUAllocator(usual_); }

    c10::DataPtr allocate(std::size_t bytes) override {
        if (bytes > largest_) {
            ++refusals;
            C10_THROW_ERROR(OutOfMemoryError, "The memory is full.");
        }
        return usual_->allocate(bytes);
    }
    [[nodiscard]] c10::DeleterFnPtr raw_deleter() const override { return usual_->raw_deleter(); }
    void copy_data(void* to, const void* from, std::size_t bytes) const override { default_copy_data(to, from, bytes); }

    std::atomic<int> refusals = 0;

private:
    std::size_t largest_;
    c10::Allocator* usual_ = c10::GetCPUAllocator();
};

bool check_small_memory() {
    const auto problem = random_image_problem(tiny_densenet, Tuning::whole, tiny_side, 12, 3, 2);
    const auto expected = plain_gradient(problem, no_clipping);
    // The stem's patches of two images fit, and so a patient with three is taken in parts.
    const SmallMemory memory(600'000);
    const auto learner = engine().image_learner(problem.model, problem.examples, {});
    const double error =
        relative_error(clipped_sum(*learner, problem.weights, problem.everyone, no_clipping), expected);
    std::printf("With little memory, the gradient is off by %.1e.\n", error);
    return error < tolerance && memory.refusals > 0;
}

/// Several sites at once, over many steps, each of which must give the very same sum.
bool check_sites_at_once(const std::string& device) {
    const auto problem = random_image_problem(tiny_densenet, Tuning::last_block, tiny_side, 60, 2, 4);
    const auto run_site = [&] {
        const auto learner = engine().image_learner(problem.model, problem.examples, {.device = device});
        std::set<std::pair<std::vector<float>, std::vector<float>>> results;
        for (int step = 0; step < 5; ++step) {
            results.emplace(clipped_sum(*learner, problem.weights, problem.everyone, clip),
                            learner->logits(problem.weights));
        }
        return results;
    };
    std::array<decltype(std::async(run_site)), 4> sites;
    std::ranges::generate(sites, [&] { return std::async(std::launch::async, run_site); });
    auto results = run_site();
    for (auto& site : sites) {
        results.merge(site.get());
    }
    std::printf("%-7s five sites at once: %s\n", device.c_str(), results.size() == 1 ? "ok" : "WRONG");
    return results.size() == 1;
}

/// At full size, a library chooses other kernels than for the tiny networks.
bool time_densenet(const std::string& device, Tuning tuning, const char* name) {
    const int patients = device == "cpu" ? 16 : 256;
    const auto [model, examples, weights, everyone] = random_image_problem({}, tuning, 224, patients, 1, 1);
    const auto learner = engine().image_learner(model, examples, {.device = device});
    milliseconds_per_step(*learner, weights, everyone, clip, 1);
    const bool is_sum_exact = is_exact(*learner, weights, std::span(everyone).first(device == "cpu" ? 4 : 50));
    const double with_clipping = milliseconds_per_step(*learner, weights, everyone, clip, 3);
    milliseconds_per_step(*learner, weights, everyone, no_clipping, 1);
    std::printf("%-7s %-26s %4d patients: sum %s, %.0f ms a private step, %.0f ms without clipping\n", device.c_str(),
                name, patients, is_sum_exact ? "exact" : "INEXACT", with_clipping,
                milliseconds_per_step(*learner, weights, everyone, no_clipping, 3));
    return is_sum_exact;
}

bool check_all(bool times_densenet) {
    bool all_agree = true;
    for (const std::int64_t hidden : {0, 32}) {
        const char* model = hidden > 0 ? "mlp" : "linear";
        const auto problem = random_problem({4096, hidden, 5}, 1000, 5, 1);
        all_agree &= check(problem, problem.everyone, model);
        all_agree &= check(problem, std::span(problem.everyone).subspan(100, 256), model);
    }
    const Problem hinted = problem_with_knowledge();
    all_agree &= check(hinted, hinted.everyone, "linear, with knowledge");
    all_agree &= check_transformer();
    for (const auto& [shape, name] :
         {std::pair(tiny_densenet, std::string("tiny DenseNet")), {tiny_resnet, "tiny ResNet"}}) {
        all_agree &= check(shape, Tuning::head, name + ", head");
        all_agree &= check(shape, Tuning::last_block, name + ", last block");
        all_agree &= check(shape, Tuning::whole, name + ", whole");
    }
    all_agree &= check_small_memory();
    for (const auto& device : engine().devices()) {
        all_agree &= check_sites_at_once(device);
    }
    for (const auto& device : times_densenet ? engine().devices() : std::vector<std::string>()) {
        all_agree &= time_densenet(device, Tuning::last_block, "DenseNet-121, last block");
        all_agree &= time_densenet(device, Tuning::whole, "DenseNet-121, whole");
    }
    if (engine().devices().size() == 1) {
        std::puts("There is no CUDA device, so only the CPU was checked.");
    }
    return all_agree;
}

} // namespace
} // namespace fcm

int main(int argc, char** argv) try {
    const bool times_densenet = argc == 2 && std::string_view(argv[1]) == "--timings";
    if (argc > 1 && !times_densenet) {
        std::fputs("Usage: fedclimask-device-check [--timings]\n", stderr);
        return 2;
    }
    return fcm::check_all(times_densenet) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
