#include "core/base/vector_clones.h"
#include "core/learning/engine/checks.h"
#include "core/learning/engine/note_learner.h"

#include <array>
#include <mutex>
#include <numeric>
#include <ranges>
#include <utility>

namespace fcm {
namespace {

/// Calls `work` on a row's units in blocks, with the first of each and its width as a constant. A block's sums or
/// errors then stay in registers while all the inputs pass.
[[gnu::always_inline]] inline void in_blocks(std::size_t width, const auto& work) {
    std::size_t first = 0;
    [&]<std::size_t... Widths> [[gnu::always_inline]] (std::index_sequence<Widths...>) {
        const auto take = [&] [[gnu::always_inline]] (auto block) {
            for (; width - first >= block; first += block) {
                work(first, block);
            }
        };
        (take(std::integral_constant<std::size_t, Widths>()), ...);
    }(std::index_sequence<24, 16, 8, 7, 6, 5, 4, 3, 2, 1>());
}

/// sums += input · row, for the bias's row of `layer`, which is the last, and then for each input's.
FCM_VECTOR_CLONES void apply_layer(std::span<const Feature> inputs, std::span<const float> layer, std::size_t width,
                                   float* sums) {
    in_blocks(width, [&] [[gnu::always_inline]] (std::size_t first, auto block) {
        std::array<float, block> totals;
        for (std::size_t unit = 0; unit < block; ++unit) {
            totals[unit] = ModelShape::bias_input * layer[layer.size() - width + first + unit];
        }
        const float* rows = &layer[first];
        const auto add = [&] [[gnu::always_inline]] (auto& to, Feature input) {
            for (std::size_t unit = 0; unit < block; ++unit) {
                to[unit] += input.value * rows[(input.column * width) + unit];
            }
        };
        std::array<float, block> others{}; // Of every second input, so that no addition waits for the one before
        for (std::size_t at = 0; at + 1 < inputs.size(); at += 2) {
            add(totals, inputs[at]);
            add(others, inputs[at + 1]);
        }
        if (inputs.size() % 2 != 0) {
            add(totals, inputs.back());
        }
        for (std::size_t unit = 0; unit < block; ++unit) {
            sums[first + unit] = totals[unit] + others[unit];
        }
    });
}

/// layer += input ⊗ errors. Adding and taking away `rounder` rounds each term to whole grains.
FCM_VECTOR_CLONES void add_terms(std::span<const Feature> inputs, std::span<const double> errors, double rounder,
                                 std::span<double> layer) {
    const std::size_t width = errors.size();
    in_blocks(width, [=] [[gnu::always_inline]] (std::size_t first, auto block) {
        std::array<double, block> own;
        std::copy_n(&errors[first], block(), own.begin());
        const auto add = [&] [[gnu::always_inline]] (double* row, double value) {
            for (std::size_t unit = 0; unit < block; ++unit) {
                row[unit] += ((value * own[unit]) + rounder) - rounder;
            }
        };
        for (const Feature* input = inputs.data(); input != inputs.data() + inputs.size(); ++input) {
            const auto [column, value] = *input;
            add(&layer[(column * width) + first], value);
        }
        add(&layer[layer.size() - width + first], ModelShape::bias_input);
    });
}

/// The same for inputs that every record has, in groups of `lanes`. `sums` has a row for each unit, so that the vectors
/// run along the inputs, and are full however few the units are.
constexpr std::size_t lanes = 8;
FCM_VECTOR_CLONES void add_dense_terms(std::span<const Feature> inputs, std::span<const double> errors, double rounder,
                                       double* __restrict sums) {
    for (std::size_t first = 0; first < inputs.size(); first += lanes) {
        std::array<double, lanes> values;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            values[lane] = inputs[first + lane].value;
        }
        for (std::size_t unit = 0; unit < errors.size(); ++unit) {
            double* row = sums + (unit * inputs.size()) + first;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                row[lane] += ((values[lane] * errors[unit]) + rounder) - rounder;
            }
        }
    }
}

/// How many of the last inputs every record has, in whole groups. The sums are of whole grains, so it changes no bit of
/// them.
std::size_t count_dense_inputs(const Examples& examples, std::int64_t inputs) {
    std::size_t dense = inputs / lanes * lanes;
    for (std::int64_t index = 0; index < examples.records() && dense > 0; ++index) {
        const auto record = examples.record(index);
        dense = std::min(dense, record.size() / lanes * lanes);
        while (dense > 0 && std::cmp_not_equal(record.last(dense).front().column, inputs - dense)) {
            dense -= lanes;
        }
    }
    return examples.records() > 0 ? dense : 0;
}

double dot(std::span<const double> left, std::span<const double> right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// One record's way through the model, and back.
struct Pass {
    explicit Pass(const ModelShape& shape)
        : first(shape.first_width()), hidden(shape.hidden), logits(shape.outputs), hidden_error(shape.hidden),
          last_error(shape.outputs) {}

    [[nodiscard]] std::span<const double> first_error() const { return hidden.empty() ? last_error : hidden_error; }

    /// The dot product of two records' gradients. `inputs` is that of their inputs.
    [[nodiscard]] double product_with(const Pass& other, double inputs) const {
        const double in_first_layer = inputs * dot(first_error(), other.first_error());
        if (hidden.empty()) {
            return in_first_layer;
        }
        double units = double{ModelShape::bias_input} * ModelShape::bias_input;
        for (const auto [own, others] : std::views::zip(hidden, other.hidden)) {
            units += double{own.value} * others.value;
        }
        return in_first_layer + (units * dot(last_error, other.last_error));
    }

    std::vector<float> first;
    std::vector<Feature> hidden;
    std::vector<float> logits;
    std::vector<double> hidden_error;
    std::vector<double> last_error;
};

class CpuNoteLearner final : public Learner {
public:
    CpuNoteLearner(const ModelShape& shape, Examples examples) : shape_(shape), examples_(std::move(examples)) {
        require_fit(shape_, examples_);
        dense_inputs_ = count_dense_inputs(examples_, shape_.inputs);
    }

    [[nodiscard]] std::int64_t patients() const override { return examples_.patients(); }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        require_step(shape_.size(), patients(), weights, sample, clip, sum);
        std::call_once(facts_made_, [&] { facts_ = patient_facts(shape_, examples_); });
        const double rounder = 0x1.8p52 * clip.grain;
        std::vector<Pass> passes;
        const auto width = static_cast<std::size_t>(shape_.first_width());
        std::vector<double> dense_sums(dense_inputs_ * width);
        for (const auto [position, patient] : std::views::enumerate(sample)) {
            const auto next = sample[std::min(position + 1, std::ssize(sample) - 1)];
            const auto begin = examples_.patient_starts[patient];
            const auto records = examples_.patient_starts[patient + 1] - begin;
            while (std::ssize(passes) < records) {
                passes.emplace_back(shape_);
            }
            const auto own = std::span(passes).first(records);
            for (const auto [index, pass] : std::views::enumerate(own)) {
                go_forward(begin + index, weights, pass);
                go_back(begin + index, weights, 1 / static_cast<double>(records), pass);
            }
            const double factor = clip.clips() ? clip_factor(patient, own, clip) : 1;
            // A patient whose gradient overflows adds nothing.
            for (std::int64_t index = 0; factor > 0 && index < records; ++index) {
                expect_record(examples_.patient_starts[next] + index);
                add_record(begin + index, own[index], factor, rounder, sum, dense_sums);
            }
        }
        const auto dense_rows = sum.subspan((shape_.inputs - dense_inputs_) * width);
        for (std::size_t at = 0; at < dense_sums.size(); ++at) {
            dense_rows[(at % dense_inputs_ * width) + (at / dense_inputs_)] += dense_sums[at];
        }
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require(std::ssize(weights) == shape_.size(), "The weights are misshapen.");
        std::vector<float> all;
        Pass pass(shape_);
        for (std::int64_t record = 0; record < examples_.records(); ++record) {
            go_forward(record, weights, pass);
            all.insert(all.end(), pass.logits.begin(), pass.logits.end());
        }
        return all;
    }

private:
    /// A site's records are far larger than the caches, so the next patient's are fetched during this one's sums.
    void expect_record(std::int64_t record) const {
        constexpr std::size_t features_per_line = 64 / sizeof(Feature);
        const auto features = examples_.record(std::min(record, examples_.records() - 1));
        for (std::size_t at = 0; at < features.size(); at += features_per_line) {
            __builtin_prefetch(&features[at]);
        }
    }

    void go_forward(std::int64_t record, std::span<const float> weights, Pass& pass) const {
        auto& first = shape_.hidden > 0 ? pass.first : pass.logits;
        apply_layer(examples_.record(record), weights.first(shape_.first_layer_size()), first.size(), first.data());
        if (shape_.hidden > 0) {
            for (std::int32_t unit = 0; unit < shape_.hidden; ++unit) {
                pass.hidden[unit] = {unit, std::max(first[unit], 0.0F)};
            }
            apply_layer(pass.hidden, weights.subspan(shape_.first_layer_size()), shape_.outputs, pass.logits.data());
        }
    }

    void go_back(std::int64_t record, std::span<const float> weights, double share, Pass& pass) const {
        for (std::int64_t label = 0; label < shape_.outputs; ++label) {
            pass.last_error[label] =
                share * logit_error(pass.logits[label], examples_.targets[(record * shape_.outputs) + label]);
        }
        for (const auto [unit, value] : pass.hidden) {
            const auto row = weights.subspan(shape_.first_layer_size() + (unit * shape_.outputs), shape_.outputs);
            pass.hidden_error[unit] =
                value > 0 ? std::inner_product(row.begin(), row.end(), pass.last_error.begin(), 0.0) : 0;
        }
    }

    [[nodiscard]] double clip_factor(std::int64_t patient, std::span<const Pass> passes, Clip clip) const {
        const double own_weight = 1 + (cancelling_allowance * static_cast<double>(passes.size()));
        auto product = facts_.products.begin() + facts_.product_starts[patient];
        double squared = 0;
        for (std::size_t record = 0; record < passes.size(); ++record) {
            for (std::size_t other = 0; other <= record; ++other) {
                squared += (other == record ? own_weight : 2) * passes[record].product_with(passes[other], *product++);
            }
        }
        const double room = clip.norm - (facts_.rounding[patient] * clip.grain);
        return std::isfinite(squared) && room > 0 ? room / std::sqrt(std::max(room * room, squared)) : 0;
    }

    void add_record(std::int64_t record, Pass& pass, double factor, double rounder, std::span<double> sum,
                    std::span<double> dense_sums) const {
        for (auto* errors : {&pass.hidden_error, &pass.last_error}) {
            std::ranges::for_each(*errors, [factor](double& error) { error *= factor; });
        }
        const auto inputs = examples_.record(record);
        add_terms(inputs.first(inputs.size() - dense_inputs_), pass.first_error(), rounder,
                  sum.first(shape_.first_layer_size()));
        add_dense_terms(inputs.last(dense_inputs_), pass.first_error(), rounder, dense_sums.data());
        if (shape_.hidden > 0) {
            add_terms(pass.hidden, pass.last_error, rounder, sum.subspan(shape_.first_layer_size()));
        }
    }

    ModelShape shape_;
    Examples examples_;
    std::size_t dense_inputs_ = 0;
    mutable std::once_flag facts_made_;
    mutable PatientFacts facts_;
};

} // namespace

std::unique_ptr<Learner> make_cpu_note_learner(const ModelShape& shape, Examples examples) {
    return std::make_unique<CpuNoteLearner>(shape, std::move(examples));
}

} // namespace fcm
