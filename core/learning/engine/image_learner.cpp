#include "core/learning/engine/image_learner.h"

#include "core/learning/engine/checks.h"
#include "core/learning/engine/micro_batches.h"
#include "core/learning/engine/network.h"
#include "core/learning/engine/tensors.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <c10/core/InferenceMode.h>

#include <ATen/ops/cat.h>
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
          network_((Inference(), Network(backbone, tuning, device_))), cache_room_(resources_.cache_bytes) {
        require(source_.side >= backbone.shape.smallest_side() && source_.side <= largest_side,
                "The images are too small or too large for the backbone.");
        require(source_.count >= 0 && resources_.threads >= 0 && resources_.micro_batch >= 0, "A count is negative.");
        const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
        const auto pixels = (device_.is_cpu() ? cpu_pixels : gpu_pixels);
        const auto whole_limit = std::max<std::int64_t>(1, pixels / (source_.side * source_.side));
        const auto suitable = whole_limit * (tuning == Tuning::whole ? 1 : last_block_saving);
        const int threads = resources_.threads > 0 ? resources_.threads : cores;
        limits_ = {.images = resources_.micro_batch > 0 ? resources_.micro_batch : suitable,
                   .threads = device_.is_cpu() ? threads : 1};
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

    [[nodiscard]] at::Tensor frozen(Images images) {
        if (resources_.check) {
            resources_.check();
        }
        std::vector<at::Tensor> rows;
        std::ranges::transform(images, std::back_inserter(rows), [this](std::int64_t image) { return frozen(image); });
        return at::cat(rows);
    }

    /// A row for each image. `prepare` makes the function that gives them from the frozen stages' output.
    [[nodiscard]] std::vector<float> map_all(std::int64_t width,
                                             const std::function<std::function<at::Tensor(at::Tensor)>()>& prepare) {
        std::vector<float> result(source_.count * width);
        std::vector<std::int64_t> starts(source_.count + 1);
        std::iota(starts.begin(), starts.end(), 0);
        within_memory([&](Limits limits) {
            const auto rows_of = prepare();
            // The rows wait on the device, so that it is asked for them only once.
            const auto rows = at::empty({source_.count, width}, at::dtype(at::kFloat).device(device_));
            run_plan(plan_micro_batches(starts, Images(starts).first(source_.count), 1, limits.threads),
                     [&](std::size_t, const MicroBatch& batch) {
                         const Inference inference;
                         rows.select(0, batch.images.front()).copy_(rows_of(frozen(batch.images)).flatten());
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

    [[nodiscard]] at::Tensor frozen(std::int64_t image) {
        if (const std::scoped_lock lock(mutex_); cache_[image].defined()) {
            return cache_[image];
        }
        const auto pixels = at::zeros({1, source_.side, source_.side}, at::kByte);
        source_.read(image, {pixels.mutable_data_ptr<std::uint8_t>(), pixels.nbytes()});
        auto output = network_.run_frozen(send_to(device_, pixels));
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
            const auto limit = clip.clips() ? 1 : limits.images;
            const Plan plan = plan_micro_batches(patient_starts_, sample, limit, limits.threads);
            std::vector<Sums> sums(plan.size());
            run_plan(plan, [&](std::size_t thread, const MicroBatch& batch) {
                const Inference inference;
                add_micro_batch(current, batch, limit, clip, sums[thread]);
            });
            for (std::size_t thread = 1; thread < sums.size(); ++thread) {
                sums.front().total.add_(sums[thread].total);
            }
            restore_layout(places_, sums.front().total);
            add_to<double>(sum, sums.front().total);
        });
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require(std::ssize(weights) == size_, "The weights are misshapen.");
        return feed_.map_all(model_.outputs, [&] {
            return [this, current = on_device(weights)](const at::Tensor& frozen) {
                return head_input(current.network.features(frozen)).mm(current.head);
            };
        });
    }

private:
    struct Weights {
        Network network;
        at::Tensor head;
    };
    struct Sums {
        at::Tensor total;
        at::Tensor patient; ///< The gradient that is about to be clipped
    };

    [[nodiscard]] Weights on_device(std::span<const float> weights) const {
        const auto all = send_to(feed_.device(), view_of(weights));
        return {feed_.network().changed(places_, all, model_.change_scale),
                all.narrow(0, 0, model_.head().size()).view({-1, model_.outputs})};
    }

    [[nodiscard]] at::Tensor head_input(const at::Tensor& features) const {
        return at::constant_pad_nd(features.sub(centre_).mul_(model_.feature_scale), {0, 1}, ModelShape::bias_input);
    }

    void differentiate(const Weights& weights, Images images, std::int64_t per_patient, GradientBook& book) const {
        const auto error_of = [&](const at::Tensor& features) {
            const auto input = head_input(features);
            const auto targets = targets_.index_select(0, send_to(feed_.device(), view_of(images)));
            const auto error = input.mm(weights.head).sigmoid_().sub_(targets).mul_(targets.ge(0)).div_(per_patient);
            book.add_product(0, input, error);
            return error.mm(weights.head.slice(0, 0, -1).t()).mul_(model_.feature_scale * model_.change_scale);
        };
        weights.network.differentiate(feed_.frozen(images), error_of, book);
    }

    /// With clipping, `limit` is 1, and so the micro-batch is one patient's.
    void add_micro_batch(const Weights& weights, const MicroBatch& batch, std::int64_t limit, Clip clip,
                         Sums& sums) const {
        if (!sums.total.defined()) {
            sums.total = centre_.new_zeros({size_}, clip.clips() ? at::kDouble : at::kFloat);
            sums.patient = centre_.new_empty({clip.clips() ? size_ : 0});
        }
        GradientBook book(clip.clips() ? sums.patient.zero_() : sums.total);
        const auto per_patient = std::ssize(batch.images) / batch.patients;
        in_parts(batch.images, limit, [&](Images part) { differentiate(weights, part, per_patient, book); });
        if (clip.clips()) {
            book.add_clipped_to(sums.total, clip);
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
        return std::identity();
    });
}

} // namespace fcm
