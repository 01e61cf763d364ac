#include "core/learning/engine/checks.h"
#include "core/learning/engine/note_learner.h"
#include "core/learning/engine/tensors.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/embedding_bag.h>
#include <ATen/ops/repeat_interleave.h>
#include <c10/core/InferenceMode.h>

#include <mutex>
#include <numeric>

// A matrix product or a reduction is rounded according to its shape, and so to who else is in the sample. Here every
// sum within a patient goes through embedding_bag, which adds up each row by itself, in order.

namespace fcm {
namespace {

struct SparseMatrix {
    static SparseMatrix on(at::Device device, const SparseRows& rows) {
        return {copy_to(device, rows.starts), copy_to(device, rows.columns), copy_to(device, rows.values)};
    }

    static SparseMatrix of(const at::Tensor& dense) {
        const auto indices = dense.options().dtype(at::kLong);
        return {at::arange(dense.size(0) + 1, indices).mul_(dense.size(1)),
                at::arange(dense.size(1), indices).repeat({dense.size(0)}), dense.flatten()};
    }

    [[nodiscard]] at::Tensor times(const at::Tensor& dense) const {
        constexpr std::int64_t sum_mode = 0;
        return std::get<0>(at::embedding_bag(dense.contiguous(), columns, starts, /*scale_grad_by_freq=*/false,
                                             sum_mode, /*sparse=*/false, values, /*include_last_offset=*/true));
    }

    /// layer += thisᵀ · errors, with each term rounded to whole grains, so that their order does not matter.
    void add_terms(const at::Tensor& errors, double grain, const at::Tensor& layer) const {
        constexpr std::int64_t terms_at_once = 1 << 24;
        // Told its length, it need not wait for the device to work that out.
        const auto rows = at::repeat_interleave(starts.diff(), std::optional(columns.numel()));
        const auto step = std::max<std::int64_t>(1, terms_at_once / errors.size(1));
        for (std::int64_t done = 0; done < rows.numel(); done += step) {
            const auto part = [&](const at::Tensor& all) { return all.slice(0, done, done + step); };
            const auto terms = errors.index_select(0, part(rows)).mul_(part(values).unsqueeze(1));
            layer.index_add_(0, part(columns), grain > 0 ? terms.div_(grain).round_().mul_(grain) : terms);
        }
    }

    at::Tensor starts, columns, values;
};

/// A sample that is not empty, on the device.
struct Batch {
    /// In two copies, one for each type of number.
    Batch(at::Device device, const SparseRows& rows, const SampleLayout& layout, const ModelShape& shape)
        : Batch(copy_all_to(device, rows.starts, rows.columns, layout.pairs.starts, layout.pairs.columns,
                            layout.patient, layout.first, layout.second),
                copy_all_to(device, rows.values, layout.pairs.values, layout.targets, layout.share, layout.rounding,
                            layout.products),
                shape.outputs) {}

    Batch(const std::vector<at::Tensor>& indices, const std::vector<at::Tensor>& numbers, std::int64_t outputs)
        : inputs{indices[0], indices[1], numbers[0]}, pairs{indices[2], indices[3], numbers[1]},
          targets(numbers[2].view({-1, outputs})), patient(indices[4]), share(numbers[3].unsqueeze(1)),
          rounding(numbers[4].unsqueeze(1)), first(indices[5]), second(indices[6]), products(numbers[5].unsqueeze(1)) {}

    /// For each pair of records, the dot product of their rows.
    [[nodiscard]] at::Tensor pair_products(const at::Tensor& rows) const {
        return SparseMatrix::of(rows.index_select(0, first).mul_(rows.index_select(0, second)))
            .times(rows.new_ones({rows.size(1), 1}));
    }

    SparseMatrix inputs, pairs;
    at::Tensor targets, patient, share, rounding, first, second, products;
};

struct Forward {
    at::Tensor hidden;       ///< With the bias's input as a last column. Undefined for a linear model.
    at::Tensor second_layer; ///< Likewise undefined
    at::Tensor logits;
};

/// The factor that clips each record's patient.
at::Tensor clip_factors(const Batch& batch, const Forward& forward, const at::Tensor& first_error,
                        const at::Tensor& last_error, Clip clip) {
    const auto products = batch.pair_products(first_error).mul_(batch.products);
    if (forward.hidden.defined()) {
        products.add_(batch.pair_products(forward.hidden).mul_(batch.pair_products(last_error)));
    }
    const auto room = batch.rounding.mul(-clip.grain).add_(clip.norm).clamp_min_(0);
    const auto norms = batch.pairs.times(products).clamp_min_(clip.grain * clip.grain).sqrt_();
    return room.div(norms).clamp_max_(1).index_select(0, batch.patient);
}

class DeviceNoteLearner final : public Learner {
public:
    DeviceNoteLearner(const ModelShape& shape, Examples examples, at::Device device)
        : shape_(shape), examples_(std::move(examples)), device_(device), everyone_(examples_.patients()) {
        require_fit(shape_, examples_);
        std::iota(everyone_.begin(), everyone_.end(), 0);
    }

    [[nodiscard]] std::int64_t patients() const override { return examples_.patients(); }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        require_step(shape_.size(), patients(), weights, sample, clip, sum);
        if (sample.empty()) {
            return;
        }
        use_one_thread();
        const c10::InferenceMode no_autograd;
        const auto batch = batch_of(sample);
        const Forward forward = run_forward(batch->inputs, weights);
        const auto last_error =
            forward.logits.sigmoid().sub_(batch->targets).mul_(batch->targets.ge(0)).mul_(batch->share);
        auto first_error = last_error.clone();
        if (shape_.hidden > 0) {
            first_error = SparseMatrix::of(last_error)
                              .times(forward.second_layer.narrow(0, 0, shape_.hidden).t())
                              .mul_(forward.hidden.narrow(1, 0, shape_.hidden).sign());
        }
        if (clip.clips()) {
            const auto factors = clip_factors(*batch, forward, first_error, last_error, clip);
            first_error.mul_(factors);
            last_error.mul_(factors);
        }
        const auto total = last_error.new_zeros({shape_.size()});
        batch->inputs.add_terms(first_error, clip.grain, first_layer_of(total));
        if (shape_.hidden > 0) {
            SparseMatrix::of(forward.hidden).add_terms(last_error, clip.grain, second_layer_of(total));
        }
        add_to(sum, total);
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require(std::ssize(weights) == shape_.size(), "The weights are misshapen.");
        std::vector<float> result(examples_.targets.size());
        if (!result.empty()) {
            use_one_thread();
            const c10::InferenceMode no_autograd;
            std::call_once(inputs_made_, [&] {
                inputs_ = SparseMatrix::on(device_, gather_records(examples_, everyone_, shape_.inputs));
            });
            add_to<float>(result, run_forward(inputs_, weights).logits.to(at::kFloat));
        }
        return result;
    }

private:
    [[nodiscard]] at::Tensor first_layer_of(const at::Tensor& all) const {
        return all.narrow(0, 0, shape_.first_layer_size()).view({-1, shape_.first_width()});
    }

    [[nodiscard]] at::Tensor second_layer_of(const at::Tensor& all) const {
        return all.slice(0, shape_.first_layer_size()).view({-1, shape_.outputs});
    }

    [[nodiscard]] Forward run_forward(const SparseMatrix& inputs, std::span<const float> weights) const {
        const auto all = send_to(device_, view_of(weights)).to(at::kDouble);
        const auto first = inputs.times(first_layer_of(all));
        if (shape_.hidden == 0) {
            return {.logits = first};
        }
        const auto hidden = at::constant_pad_nd(first.relu_(), {0, 1}, ModelShape::bias_input);
        const auto second_layer = second_layer_of(all);
        return {.hidden = hidden, .second_layer = second_layer, .logits = SparseMatrix::of(hidden).times(second_layer)};
    }

    /// The batch of all the patients stays on the device between steps.
    [[nodiscard]] std::shared_ptr<const Batch> batch_of(std::span<const std::int64_t> sample) const {
        std::call_once(facts_made_, [&] { facts_ = patient_facts(shape_, examples_); });
        const auto make = [&] {
            return std::make_shared<const Batch>(device_, gather_records(examples_, sample, shape_.inputs),
                                                 lay_out(examples_, facts_, sample, shape_.outputs), shape_);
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

    mutable std::once_flag facts_made_, full_batch_made_, inputs_made_;
    mutable PatientFacts facts_;
    mutable std::shared_ptr<const Batch> full_batch_;
    mutable SparseMatrix inputs_;
};

} // namespace

std::unique_ptr<Learner> make_device_note_learner(const ModelShape& shape, Examples examples, at::Device device) {
    return std::make_unique<DeviceNoteLearner>(shape, std::move(examples), device);
}

} // namespace fcm
