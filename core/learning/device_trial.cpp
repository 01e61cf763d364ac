#include "core/base/error.h"
#include "core/learning/engine_loader.h"

#include <map>
#include <mutex>

// A GPU is tried before it is used, and left if it fails.

namespace fcm {
namespace {

std::vector<double> trial_step(const std::string& device) {
    constexpr ModelShape shape{.inputs = 3, .outputs = 2};
    Examples examples;
    for (const float value : {0.5F, -1.0F}) {
        examples.add_record(std::array{Feature{0, value}, Feature{2, 1}}, std::array{1.0F, 0.0F});
        examples.add_record(std::array{Feature{1, value}}, std::array{0.0F, 1.0F});
        examples.end_patient();
    }
    ExactSum sum(shape.size(), 0.5);
    engine()
        .learner(shape, examples, device)
        ->add_clipped_gradients(std::vector(shape.size(), 0.25F), std::to_array<std::int64_t>({0, 1}), sum.clip(),
                                sum.values());
    return {sum.values().begin(), sum.values().end()};
}

bool agrees_with_cpu(const std::string& device) try {
    constexpr double tolerance = 1e-5;
    return std::ranges::equal(trial_step(device), trial_step("cpu"),
                              [](double one, double other) { return std::abs(one - other) < tolerance; });
} catch (const std::exception&) {
    return false;
}

class LearnerWithWayBack final : public Learner {
public:
    using Make = std::function<std::unique_ptr<Learner>(const std::string&)>;

    LearnerWithWayBack(std::string device, Make make) : make_(std::move(make)), device_(std::move(device)) {}

    [[nodiscard]] std::int64_t patients() const override {
        return attempt([](const Learner& learner) { return learner.patients(); });
    }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        // Apart from `sum`, so that a step which is done again counts no patient twice.
        const auto own = attempt([&](const Learner& learner) {
            std::vector<double> part(sum.size());
            learner.add_clipped_gradients(weights, sample, clip, part);
            return part;
        });
        std::ranges::transform(sum, own, sum.begin(), std::plus());
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        return attempt([&](const Learner& learner) { return learner.logits(weights); });
    }

private:
    template <typename Work>
    std::invoke_result_t<Work, const Learner&> attempt(const Work& work) const {
        const std::scoped_lock lock(mutex_);
        for (;; device_ = "cpu", learner_.reset()) {
            try {
                if (!learner_) {
                    learner_ = make_(device_);
                }
                return work(*learner_);
            } catch (const Cancelled&) {
                throw;
            } catch (const std::exception&) {
                if (device_ == "cpu") {
                    throw;
                }
            }
        }
    }

    Make make_;
    mutable std::mutex mutex_;
    mutable std::string device_;
    mutable std::unique_ptr<Learner> learner_;
};

} // namespace

bool is_working(const std::string& device) {
    static std::mutex mutex;
    static std::map<std::string, bool> tried;
    const std::scoped_lock lock(mutex);
    if (!tried.contains(device)) {
        tried[device] = agrees_with_cpu(device);
    }
    return tried.at(device);
}

std::unique_ptr<Learner> with_way_back(const std::string& device,
                                       std::function<std::unique_ptr<Learner>(const std::string&)> make) {
    return device == "cpu" ? make(device) : std::make_unique<LearnerWithWayBack>(device, std::move(make));
}

std::unique_ptr<Learner> learner_on(const ModelShape& shape, Examples examples, const std::string& device) {
    if (device == "cpu") {
        return engine().learner(shape, std::move(examples), device);
    }
    return with_way_back(device, [shape, examples = std::move(examples)](const std::string& chosen) {
        return engine().learner(shape, examples, chosen);
    });
}

} // namespace fcm
