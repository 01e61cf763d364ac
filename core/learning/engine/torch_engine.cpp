#include "core/learning/engine/batch.h"
#include "core/learning/engine/checks.h"
#include "core/learning/engine/image_learner.h"
#include "core/learning/engine/tensors.h"

#include <ATen/Context.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/embedding_bag.h>
#include <c10/core/InferenceMode.h>

#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <optional>

namespace fcm {
namespace {

/// Rounding can make a computed norm too small where a patient's records cancel. This share of the most that the
/// squared norm could be is added to it, which is several times the error of a float's dot product over 256 labels.
constexpr float rounding_allowance = 5e-5F;

struct SparseMatrix {
    SparseMatrix(at::Device device, const SparseRows& rows)
        : starts(copy_to(device, rows.starts)), columns(copy_to(device, rows.columns)),
          values(copy_to(device, rows.values)) {}

    [[nodiscard]] at::Tensor times(const at::Tensor& dense) const {
        constexpr std::int64_t sum_mode = 0;
        return std::get<0>(at::embedding_bag(dense, columns, starts, /*scale_grad_by_freq=*/false, sum_mode,
                                             /*sparse=*/false, values, /*include_last_offset=*/true));
    }

    at::Tensor starts, columns, values;
};

/// A sample that is not empty, on the device.
struct Batch {
    Batch(at::Device device, const SparseRows& rows, const SampleLayout& layout, const ModelShape& shape)
        : patients(layout.patient.back() + 1), inputs(device, rows),
          transposed_inputs(device, transposed(rows, shape.inputs + 1)),
          targets(copy_to(device, layout.targets).view({-1, shape.outputs})), patient(copy_to(device, layout.patient)),
          share(copy_to(device, layout.share).unsqueeze(1)), squares(copy_to(device, layout.squares)),
          own_weight(share.squeeze(1).reciprocal().mul(rounding_allowance).add(1)),
          first(copy_to(device, layout.first)), second(copy_to(device, layout.second)),
          pair_patient(patient.index_select(0, first)), products(copy_to(device, layout.products)) {}

    std::int64_t patients;
    SparseMatrix inputs, transposed_inputs;
    at::Tensor targets, patient, share, squares, own_weight, first, second, pair_patient, products;
};

at::Tensor row_products(const at::Tensor& left, const at::Tensor& right) { return left.mul(right).sum(1); }

at::Tensor pair_products(const Batch& batch, const at::Tensor& rows) {
    return row_products(rows.index_select(0, batch.first), rows.index_select(0, batch.second));
}

struct Forward {
    at::Tensor hidden;       ///< With the bias's input as a last column. Undefined for a linear model.
    at::Tensor second_layer; ///< Likewise undefined
    at::Tensor logits;
};

/// The factor that clips each record's patient. A layer's gradient is Σ input ⊗ error over the patient's records, so
/// its squared norm is Σ (input · input′)(error · error′) over their pairs (Goodfellow 2015; Li et al. 2022).
at::Tensor clip_factors(const Batch& batch, const Forward& forward, const at::Tensor& first_error,
                        const at::Tensor& last_error, float clip) {
    auto own = row_products(first_error, first_error).mul_(batch.squares);
    if (forward.hidden.defined()) {
        own.addcmul_(row_products(forward.hidden, forward.hidden), row_products(last_error, last_error));
    }
    auto squared = own.new_zeros({batch.patients}).index_add_(0, batch.patient, own.mul_(batch.own_weight));
    if (batch.first.numel() > 0) {
        auto shared = pair_products(batch, first_error).mul_(batch.products);
        if (forward.hidden.defined()) {
            shared.addcmul_(pair_products(batch, forward.hidden), pair_products(batch, last_error));
        }
        squared.index_add_(0, batch.pair_patient, shared, 2);
    }
    return squared.clamp_min_(clip * clip).rsqrt_().mul_(clip).index_select(0, batch.patient).unsqueeze(1);
}

class TorchLearner final : public Learner {
public:
    TorchLearner(const ModelShape& shape, Examples examples, at::Device device)
        : shape_(shape), examples_(std::move(examples)), device_(device), everyone_(examples_.patients()) {
        require(shape.inputs > 0 && shape.outputs > 0 && shape.hidden >= 0, "The model has no inputs or no outputs.");
        require(std::ssize(examples_.targets) == examples_.records() * shape.outputs, "The targets are misshapen.");
        require(rises(examples_.patient_starts), "A patient has no records.");
        for (std::int64_t record = 0; record < examples_.records(); ++record) {
            std::int64_t previous = -1;
            for (const Feature& feature : examples_.record(record)) {
                require(feature.column > previous && feature.column < shape.inputs && std::isfinite(feature.value),
                        "A record's features are out of order or out of range.");
                previous = feature.column;
            }
        }
        std::iota(everyone_.begin(), everyone_.end(), 0);
    }

    [[nodiscard]] std::int64_t patients() const override { return examples_.patients(); }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, float clip,
                               std::span<float> sum) const override {
        require_step(shape_.size(), patients(), weights, sample, clip, sum);
        if (sample.empty()) {
            return;
        }
        use_one_thread();
        const c10::InferenceMode no_autograd;
        const auto batch = batch_of(sample);
        const Forward forward = run_forward(batch->inputs, weights);

        const auto last_error = forward.logits.sigmoid().sub_(batch->targets).mul_(batch->share);
        auto first_error = last_error;
        if (shape_.hidden > 0) {
            first_error = last_error.mm(forward.second_layer.narrow(0, 0, shape_.hidden).t())
                              .mul_(forward.hidden.narrow(1, 0, shape_.hidden).sign());
        }
        if (std::isfinite(clip)) {
            const auto factors = clip_factors(*batch, forward, first_error, last_error, clip);
            last_error.mul_(factors);
            if (shape_.hidden > 0) {
                first_error.mul_(factors);
            }
        }
        add_to(sum.first(shape_.first_layer_size()), batch->transposed_inputs.times(first_error));
        if (shape_.hidden > 0) {
            add_to(sum.subspan(shape_.first_layer_size()), forward.hidden.t().mm(last_error));
        }
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require(std::ssize(weights) == shape_.size(), "The weights are misshapen.");
        std::vector<float> result(examples_.targets.size());
        if (!result.empty()) {
            use_one_thread();
            const c10::InferenceMode no_autograd;
            std::call_once(inputs_made_,
                           [&] { inputs_.emplace(device_, gather_records(examples_, everyone_, shape_.inputs)); });
            add_to(result, run_forward(*inputs_, weights).logits);
        }
        return result;
    }

private:
    [[nodiscard]] Forward run_forward(const SparseMatrix& inputs, std::span<const float> weights) const {
        const auto all = view_of(weights).to(device_);
        const auto first = inputs.times(all.narrow(0, 0, shape_.first_layer_size()).view({-1, shape_.first_width()}));
        if (shape_.hidden == 0) {
            return {.logits = first};
        }
        const auto hidden = at::constant_pad_nd(first.relu_(), {0, 1}, ModelShape::bias_input);
        const auto second_layer = all.slice(0, shape_.first_layer_size()).view({-1, shape_.outputs});
        return {.hidden = hidden, .second_layer = second_layer, .logits = hidden.mm(second_layer)};
    }

    /// The batch of all the patients stays on the device between steps.
    [[nodiscard]] std::shared_ptr<const Batch> batch_of(std::span<const std::int64_t> sample) const {
        std::call_once(products_made_, [&] { products_ = record_products(examples_, shape_.inputs); });
        const auto make = [&] {
            return std::make_shared<const Batch>(device_, gather_records(examples_, sample, shape_.inputs),
                                                 lay_out(examples_, products_, sample, shape_.outputs), shape_);
        };
        if (sample.size() < everyone_.size()) {
            return make();
        }
        std::call_once(full_batch_made_, [&] { full_batch_ = make(); });
        return full_batch_;
    }

    ModelShape shape_;
    Examples examples_;
    at::Device device_;
    std::vector<std::int64_t> everyone_;

    mutable std::once_flag products_made_, full_batch_made_, inputs_made_;
    mutable RecordProducts products_;
    mutable std::shared_ptr<const Batch> full_batch_;
    mutable std::optional<SparseMatrix> inputs_;
};

class TorchEngine final : public Engine {
public:
    /// Each step frees what the next one needs. By default glibc hands that back to the kernel, and to fault it in
    /// again takes up to three quarters of a step.
    TorchEngine() {
        constexpr int megabyte = 1 << 20;
        mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
        mallopt(M_TOP_PAD, 64 * megabyte);
        mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
    }

    [[nodiscard]] std::vector<std::string> devices() const override {
        std::vector<std::string> names{"cpu"};
        const int gpus = at::hasCUDA() ? at::detail::getCUDAHooks().deviceCount() : 0;
        for (int gpu = 0; gpu < gpus; ++gpu) {
            names.push_back("cuda:" + std::to_string(gpu));
        }
        return names;
    }

    [[nodiscard]] std::unique_ptr<Learner> learner(const ModelShape& shape, Examples examples,
                                                   const std::string& device) const override {
        return std::make_unique<TorchLearner>(shape, std::move(examples), at::Device(device));
    }

    [[nodiscard]] std::unique_ptr<Learner> image_learner(ImageModel model, ImageExamples examples,
                                                         ImageResources resources) const override {
        return make_image_learner(std::move(model), std::move(examples), std::move(resources));
    }

    [[nodiscard]] std::vector<float> features(const Backbone& backbone, const ImageSource& images,
                                              const ImageResources& resources) const override {
        return pooled_features(backbone, images, resources);
    }
};

} // namespace
} // namespace fcm

const fcm::Engine* fcm_engine() {
    static const fcm::TorchEngine engine;
    return &engine;
}
