#include "core/learning/engine/image_learner.h"

#include "core/learning/engine/checks.h"
#include "core/learning/engine/network.h"
#include "core/learning/engine/queues.h"
#include "core/learning/engine/recording.h"
#include "core/learning/engine/tensors.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/zeros.h>
#include <c10/core/InferenceMode.h>

#include <cmath>
#include <mutex>
#include <numeric>
#include <thread>

// A library chooses how to round a product by its shape, and a coordinator's weights can magnify a last bit. So
// whatever is to be released is worked out one image at a time, where no other patient can change a shape.

namespace fcm {
namespace {

using Images = std::span<const std::int64_t>;

constexpr std::int64_t largest_side = 4096;
/// Pixels in a micro-batch. A CPU is quickest while a layer stays in its cache, and a GPU when it is kept full.
constexpr std::int64_t cpu_pixels = std::int64_t{2} * 224 * 224;
constexpr std::int64_t gpu_pixels = std::int64_t{128} * 224 * 224;
/// The last block's activations are about this much smaller than the whole network's.
constexpr std::int64_t last_block_saving = 8;
/// A GPU's queue must have about so many images to repay its recording.
constexpr std::int64_t images_for_a_queue = 24;

/// Every thread that touches a tensor needs one.
struct Inference {
    Inference() { use_one_thread(); }
    c10::InferenceMode no_autograd;
};

bool is_out_of_memory(const std::exception& error) {
    const std::string_view message = error.what();
    return dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr ||
           dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           (dynamic_cast<const c10::Error*>(&error) != nullptr &&
            std::ranges::any_of(std::array{"DefaultCPUAllocator", "out of memory", "CUBLAS_STATUS_ALLOC_FAILED"},
                                [&](const char* words) { return message.contains(words); }));
}

void in_parts(Images images, std::int64_t limit, const std::function<void(Images)>& work) {
    for (std::int64_t done = 0; done < std::ssize(images); done += limit) {
        work(images.subspan(done, std::min(limit, std::ssize(images) - done)));
    }
}

/// Takes images through the frozen stages, within the memory that there is.
class Feed {
public:
    struct Limits {
        std::int64_t images;
        int threads;
    };

    Feed(const Backbone& backbone, Tuning tuning, ImageSource source, ImageResources resources)
        : source_(std::move(source)), resources_(std::move(resources)), device_(resources_.device),
          network_((Inference(), Network(backbone, tuning, device_))), has_frozen_stages_(tuning != Tuning::whole),
          cache_room_(resources_.cache_bytes) {
        require(source_.side >= backbone.shape.smallest_side() && source_.side <= largest_side,
                "The images are too small or too large for the backbone.");
        require(source_.count >= 0 && resources_.threads >= 0 && resources_.micro_batch >= 0, "A count is negative.");
        const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
        const auto pixels = (device_.is_cpu() ? cpu_pixels : gpu_pixels);
        const auto whole_limit = std::max<std::int64_t>(1, pixels / (source_.side * source_.side));
        const auto suitable = whole_limit * (tuning == Tuning::whole ? 1 : last_block_saving);
        const int threads = resources_.threads > 0 ? resources_.threads : cores;
        limits_ = {.images = resources_.micro_batch > 0 ? resources_.micro_batch : suitable,
                   .threads = device_.is_cpu() ? threads : gpu_queues};
        cache_.resize(source_.count);
    }

    [[nodiscard]] at::Device device() const { return device_; }
    [[nodiscard]] const Network& network() const { return network_; }

    /// Calls `work`, and again from its start with lower limits for as long as it runs out of memory.
    void within_memory(const std::function<void(Limits)>& work) {
        const Inference inference;
        while (true) {
            const Limits tried = limits();
            try {
                work(tried);
                return;
            } catch (const std::exception& error) {
                if (!is_out_of_memory(error)) {
                    throw;
                }
            }
            lower(tried);
        }
    }

    [[nodiscard]] Plan plan(std::span<const std::int64_t> patient_starts, std::span<const std::int64_t> sample,
                            Limits limits) const {
        if (!device_.is_cpu()) {
            const auto useful = limits.images > 1 ? 1 : 1 + (std::ssize(sample) / images_for_a_queue);
            limits.threads = static_cast<int>(std::min<std::int64_t>(limits.threads, useful));
        }
        return plan_micro_batches(patient_starts, sample, limits.images, limits.threads);
    }

    /// Each thread needs its own.
    [[nodiscard]] Recording frozen_stages() const {
        return Recording([this](at::TensorList pixels) { return network_.run_frozen(pixels.front()); });
    }

    [[nodiscard]] at::Tensor frozen(Images images, Recording& stages) {
        if (resources_.check) {
            resources_.check();
        }
        std::vector<at::Tensor> rows;
        std::ranges::transform(images, std::back_inserter(rows),
                               [&](std::int64_t image) { return frozen(image, stages); });
        return at::cat(rows);
    }

    /// A row for each image. `prepare` makes the function that gives them from the frozen stages' output, or
    /// none if they are that output.
    [[nodiscard]] std::vector<float> map_all(std::int64_t width, const std::function<Recording::Work()>& prepare) {
        std::vector<float> result(source_.count * width);
        std::vector<std::int64_t> starts(source_.count + 1);
        std::iota(starts.begin(), starts.end(), 0);
        within_memory([&](Limits limits) {
            const auto rows_of = prepare();
            // The rows wait on the device, so that it is asked for them only once.
            const auto rows = at::empty({source_.count, width}, at::dtype(at::kFloat).device(device_));
            const Plan each_alone = plan(starts, Images(starts).first(source_.count), {1, limits.threads});
            std::vector<std::pair<Recording, Recording>> threads;
            while (threads.size() < each_alone.size()) {
                threads.emplace_back(frozen_stages(), rows_of);
            }
            run_plan_on(device_, each_alone, [&](std::size_t thread, const MicroBatch& batch) {
                const Inference inference;
                auto& [stages, rest] = threads[thread];
                const auto output = frozen(batch.images, stages);
                rows.select(0, batch.images.front()).copy_((rows_of ? rest({output}) : output).flatten());
            });
            view_of<float>(result).copy_(rows.flatten());
        });
        return result;
    }

private:
    [[nodiscard]] Limits limits() {
        const std::scoped_lock lock(mutex_);
        return limits_;
    }

    [[nodiscard]] at::Tensor frozen(std::int64_t image, Recording& stages) {
        if (const std::scoped_lock lock(mutex_); cache_[image].defined()) {
            return cache_[image];
        }
        const auto pixels = at::zeros({1, source_.side, source_.side}, at::kByte);
        source_.read(image, {pixels.mutable_data_ptr<std::uint8_t>(), pixels.nbytes()});
        auto output = send_to(device_, pixels);
        if (has_frozen_stages_) {
            output = stages({output}).clone();
        }
        if (const std::scoped_lock lock(mutex_); std::cmp_less_equal(output.nbytes(), cache_room_)) {
            cache_room_ -= static_cast<std::int64_t>(output.nbytes());
            cache_[image] = output;
        }
        return output;
    }

    void lower(Limits tried) {
        const std::scoped_lock lock(mutex_);
        if (tried.images > 1) {
            limits_.images = std::min(limits_.images, tried.images / 2);
        } else if (tried.threads > 1) {
            limits_.threads = std::min(limits_.threads, tried.threads / 2);
        } else if (std::ranges::any_of(cache_, &at::Tensor::defined)) {
            std::ranges::fill(cache_, at::Tensor());
            cache_room_ = 0;
        } else {
            throw std::runtime_error("There is not enough memory on " + resources_.device +
                                     " for even one image. Close other programs, or use smaller images.");
        }
    }

    ImageSource source_;
    ImageResources resources_;
    at::Device device_;
    Network network_;
    bool has_frozen_stages_;

    std::mutex mutex_;
    Limits limits_{};
    std::vector<at::Tensor> cache_;
    std::int64_t cache_room_;
};

class ImageLearner final : public Learner {
public:
    ImageLearner(ImageModel model, ImageExamples examples, ImageResources resources)
        : model_(std::move(model)), places_(tuned_tensors(model_)), size_(model_.size()),
          patient_starts_(std::move(examples.patient_starts)),
          feed_(*model_.backbone, model_.tuning, std::move(examples.images), std::move(resources)) {
        const Inference inference;
        model_.centre.resize(model_.head().inputs);
        centre_ = copy_to(feed_.device(), model_.centre);
        targets_ = copy_to(feed_.device(), examples.targets).view({patient_starts_.back(), model_.outputs});
    }

    [[nodiscard]] std::int64_t patients() const override { return std::ssize(patient_starts_) - 1; }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        require_step(size_, patients(), weights, sample, clip, sum);
        if (sample.empty()) {
            return;
        }
        // `sum` is touched last, so that a step which starts again counts no patient twice.
        feed_.within_memory([&](Feed::Limits limits) {
            const Weights current = on_device(weights);
            limits.images = clip.clips() ? 1 : limits.images;
            const Plan plan = feed_.plan(patient_starts_, sample, limits);
            std::vector<Worker> workers;
            while (workers.size() < plan.size()) {
                workers.push_back(make_worker(current, clip));
            }
            run_plan_on(feed_.device(), plan, [&](std::size_t thread, const MicroBatch& batch) {
                const Inference inference;
                add_micro_batch(current, batch, limits.images, clip, workers[thread]);
            });
            const at::Tensor& total = workers.front().total;
            for (std::size_t thread = 1; thread < workers.size(); ++thread) {
                total.add_(workers[thread].total);
            }
            restore_layout(places_, total);
            add_to<double>(sum, total);
        });
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require(std::ssize(weights) == size_, "The weights are misshapen.");
        return feed_.map_all(model_.outputs, [&] {
            return [this, current = on_device(weights)](at::TensorList frozen) {
                return head_input(current.network.features(frozen.front())).mm(current.head);
            };
        });
    }

private:
    struct Weights {
        Network network;
        at::Tensor head;
    };
    struct Worker {
        at::Tensor total;
        at::Tensor patient; ///< The gradient that is about to be clipped
        Recording frozen_stages;
        Recording add_to_patient; ///< Takes the inputs of differentiate()
    };

    [[nodiscard]] Weights on_device(std::span<const float> weights) const {
        const auto all = send_to(feed_.device(), view_of(weights));
        return {feed_.network().changed(places_, all, model_.change_scale),
                all.narrow(0, 0, model_.head().size()).view({-1, model_.outputs})};
    }

    [[nodiscard]] at::Tensor head_input(const at::Tensor& features) const {
        return at::constant_pad_nd(features.sub(centre_).mul_(model_.feature_scale), {0, 1}, ModelShape::bias_input);
    }

    /// `inputs` are the frozen stages' output, the targets, and the number of images that each patient has.
    void differentiate(const Weights& weights, at::TensorList inputs, const at::Tensor& gradient) const {
        GradientBook book(gradient);
        const auto error_of = [&](const at::Tensor& features) {
            const auto input = head_input(features);
            const at::Tensor& targets = inputs[1];
            const auto error = input.mm(weights.head).sigmoid_().sub_(targets).mul_(targets.ge(0)).div_(inputs[2]);
            book.add_product(0, input, error);
            return error.mm(weights.head.slice(0, 0, -1).t()).mul_(model_.feature_scale * model_.change_scale);
        };
        weights.network.differentiate(inputs[0], error_of, book);
    }

    [[nodiscard]] Worker make_worker(const Weights& weights, Clip clip) const {
        const auto patient = centre_.new_empty({clip.clips() ? size_ : 0});
        return {centre_.new_zeros({size_}, clip.clips() ? at::kDouble : at::kFloat), patient, feed_.frozen_stages(),
                Recording([this, &weights, patient](at::TensorList inputs) {
                    differentiate(weights, inputs, patient);
                    return at::Tensor(patient);
                })};
    }

    /// With clipping, `limit` is 1, and so the micro-batch is one patient's.
    void add_micro_batch(const Weights& weights, const MicroBatch& batch, std::int64_t limit, Clip clip,
                         Worker& worker) const {
        const auto per_patient = centre_.new_full({1}, std::ssize(batch.images) / batch.patients);
        worker.patient.zero_();
        in_parts(batch.images, limit, [&](Images part) {
            const std::array inputs{feed_.frozen(part, worker.frozen_stages),
                                    targets_.index_select(0, send_to(feed_.device(), view_of(part))), per_patient};
            if (clip.clips()) {
                worker.add_to_patient(inputs);
            } else {
                differentiate(weights, inputs, worker.total);
            }
        });
        if (clip.clips()) {
            GradientBook(worker.patient).add_clipped_to(worker.total, clip);
        }
    }

    ImageModel model_;
    std::vector<TensorPlace> places_;
    std::int64_t size_;
    std::vector<std::int64_t> patient_starts_;
    mutable Feed feed_;
    at::Tensor centre_, targets_;
};

} // namespace

std::unique_ptr<Learner> make_image_learner(ImageModel model, ImageExamples examples, ImageResources resources) {
    require(model.backbone != nullptr && model.outputs > 0, "The model has no backbone or no outputs.");
    require(model.centre.empty() || std::ssize(model.centre) == model.head().inputs, "The centre is misshapen.");
    const auto& starts = examples.patient_starts;
    require(!starts.empty() && starts.front() == 0 && starts.back() == examples.images.count && rises(starts),
            "A patient has no images, or an image no patient.");
    require(std::ssize(examples.targets) == examples.images.count * model.outputs, "The targets are misshapen.");
    return std::make_unique<ImageLearner>(std::move(model), std::move(examples), std::move(resources));
}

std::vector<float> pooled_features(const Backbone& backbone, const ImageSource& images,
                                   const ImageResources& resources) {
    ImageResources uncached = resources;
    uncached.cache_bytes = 0;
    return Feed(backbone, Tuning::head, images, uncached).map_all(backbone.shape.features(), [] {
        return Recording::Work();
    });
}

} // namespace fcm
