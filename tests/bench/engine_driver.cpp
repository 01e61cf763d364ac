// The C++ half of engine.py. It reads a job's name from standard input, does it, and prints a line of JSON.

#include "core/base/files.h"
#include "core/learning/backbones.h"
#include "core/learning/engine_loader.h"
#include "core/learning/io/safetensors.h"
#include "core/privacy/outlet.h"

#include <QCoreApplication>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cstring>
#include <ctime>
#include <iostream>
#include <numeric>

namespace fcm {
namespace {

class Bench {
public:
    explicit Bench(const std::filesystem::path& file) : file_(file), folder_(file.parent_path()) {
        const auto settings = nlohmann::json::parse(file_.metadata().at("settings"));
        const std::string model = settings["model"];
        const auto shape = file_.find("inputs")->shape;
        const auto outputs = file_.find("targets")->shape[1];
        clip_ = settings["clip"];
        batch_ = settings["batch"];
        outlet_.emplace(std::vector<Release>{{.name = "step", .sensitivity = clip_, .count = INT64_MAX, .noise = 1}}, 0,
                        0);
        weights_ = floats("weights");
        patients_.resize(shape[0]);
        std::iota(patients_.begin(), patients_.end(), 0);
        if (model == "linear" || model == "mlp") {
            learner_ = engine().learner({settings["columns"], settings["hidden"], outputs}, examples(), "cpu");
            return;
        }
        model_ = {.backbone = load_backbone(settings["backbone"].get<std::string>()),
                  .tuning = model == "whole" ? Tuning::whole : Tuning::last_block,
                  .outputs = outputs,
                  .feature_scale = 1,
                  .change_scale = 1};
        weights_.resize(model_.size());
        const auto read = [all = floats("inputs")](std::int64_t image, std::span<std::uint8_t> pixels) {
            std::ranges::copy(std::span(all).subspan(image * pixels.size(), pixels.size()), pixels.begin());
        };
        ImageExamples images{{shape[0], shape[1], read}, patients_, floats("targets")};
        images.patient_starts.push_back(shape[0]);
        ImageResources resources{.threads = settings["threads"], .micro_batch = settings["micro_batch"]};
        resources.cache_bytes *= settings["cache"].get<bool>() ? 1 : 0;
        learner_ = engine().image_learner(model_, std::move(images), resources);
    }

    void run(const std::string& job) {
        if (job == "results") {
            save_results();
            return;
        }
        // As a site does it, but with a fixed number of patients, as the peer has.
        ExactSum sum(std::ssize(weights_), job == "plain" ? std::numeric_limits<double>::infinity() : clip_);
        first_ = (first_ + batch_) % patients_.size();
        if (job != "noise") {
            learner_->add_clipped_gradients(weights_, std::span(patients_).subspan(first_, batch_), sum.clip(),
                                            sum.values());
        }
        // At a rate of zero, so that both sides keep the same weights.
        const auto descend = [this](const auto& gradient) {
            std::ranges::transform(weights_, gradient, weights_.begin(),
                                   [](float weight, auto slope) { return weight - (0 * static_cast<float>(slope)); });
        };
        if (job == "plain") {
            descend(sum.values());
        } else if (const Released noised = outlet_->release("step", sum); job == "private") {
            descend(noised->cells);
        }
    }

private:
    [[nodiscard]] std::vector<float> floats(const std::string& name) const {
        const auto bytes = file_.find(name)->bytes;
        std::vector<float> values(bytes.size() / sizeof(float));
        std::memcpy(values.data(), bytes.data(), bytes.size());
        return values;
    }

    [[nodiscard]] Examples examples() const {
        Examples examples{.targets = floats("targets")};
        const auto columns = floats("columns");
        const auto values = floats("inputs");
        for (std::size_t i = 0; i < values.size(); ++i) {
            examples.features.push_back({static_cast<std::int32_t>(columns[i]), values[i]});
            if ((i + 1) % (values.size() / patients_.size()) == 0) {
                examples.record_starts.push_back(std::ssize(examples.features));
                examples.end_patient();
            }
        }
        return examples;
    }

    /// The first batch's clipped sum, every logit, and the network as it would be exported.
    void save_results() const {
        std::vector<double> exact(weights_.size());
        learner_->add_clipped_gradients(weights_, std::span(patients_).first(batch_), Clip::to(clip_), exact);
        const std::vector<float> sum(exact.begin(), exact.end());
        const auto logits = learner_->logits(weights_);
        const auto view = [](std::span<const float> values) {
            return TensorView{.shape = {std::ssize(values)}, .bytes = std::as_bytes(values)};
        };
        write_file(folder_ / "results.safetensors",
                   safetensors_bytes({{"sum", view(sum)}, {"logits", view(logits)}}, {}));
        if (model_.backbone) {
            save_backbone(trained_network(model_, weights_), folder_ / "exported");
        }
    }

    Safetensors file_;
    std::filesystem::path folder_;
    ImageModel model_;
    std::unique_ptr<Learner> learner_;
    std::vector<float> weights_;
    std::vector<std::int64_t> patients_;
    std::size_t batch_ = 0;
    std::size_t first_ = 0;
    float clip_ = 0;
    std::optional<Outlet> outlet_;
};

} // namespace
} // namespace fcm

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        fmt::println(stderr, "Usage: engine_driver PROBLEM.safetensors < lines of: results|private|plain|noise TIMES");
        return 2;
    }
    fcm::Bench bench(argv[1]);
    std::string job;
    for (int times = 0; std::cin >> job >> times;) {
        const auto wall = std::chrono::steady_clock::now();
        const auto cpu = std::clock();
        for (int time = 0; time < times; ++time) {
            bench.run(job);
        }
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - wall;
        fmt::println("{}", nlohmann::json{{"cpu", static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC / times},
                                          {"wall", elapsed.count() / times}}
                               .dump());
        std::fflush(stdout);
    }
} catch (const std::exception& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
}
