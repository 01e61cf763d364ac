#include "core/learning/engine/tensors.h"
#include "core/learning/tagger/network/network.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <c10/core/InferenceMode.h>

#include <algorithm>
#include <cstring>

namespace fcm {
namespace {

using Parts = BertParts<at::Tensor>;

/// Aligned 32-bit weights are used where they lie in the mapped file.
at::Tensor as_floats(const TensorView& view) {
    constexpr std::array types{at::kFloat, at::kHalf, at::kBFloat16, at::kDouble};
    const auto type = types.at(static_cast<std::size_t>(view.type));
    if (reinterpret_cast<std::uintptr_t>(view.bytes.data()) % at::elementSize(type) == 0) {
        return at::from_blob(const_cast<std::byte*>(view.bytes.data()), view.shape, type).to(at::kFloat);
    }
    const auto aligned = at::empty(view.shape, type);
    std::memcpy(aligned.mutable_data_ptr(), view.bytes.data(), view.bytes.size());
    return aligned.to(at::kFloat);
}

Parts::Affine as_type(const BertModel::Affine& affine, at::ScalarType type) {
    return {as_floats(affine.weight).to(type), as_floats(affine.bias).to(type)};
}

at::Tensor linear(const at::Tensor& input, const Parts::Affine& map) {
    return map.weight.scalar_type() != at::kBFloat16
               ? at::linear(input, map.weight, map.bias)
               : at::linear(input.to(at::kBFloat16), map.weight).to(at::kFloat).add_(map.bias);
}

/// Without instructions for it, 16-bit arithmetic is far slower than 32-bit.
bool has_bfloat16() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

class TorchBert final : public TokenClassifier {
public:
    explicit TorchBert(const BertModel& model)
        : type_(model.precision == Precision::doubled ? at::kDouble : at::kFloat),
          parts_{.words = as_floats(model.words),
                 .positions = as_floats(model.positions),
                 .embedding_norm = as_type(model.embedding_norm, type_)},
          heads_(model.heads), norm_epsilon_(model.norm_epsilon), activation_(model.activation) {
        if (model.classifier) {
            parts_.classifier = as_type(*model.classifier, type_);
        }
        if (model.segments) {
            parts_.segments = as_floats(*model.segments);
        }
        for (const auto& layer : model.layers) {
            std::ranges::transform(layer, parts_.layers.emplace_back().begin(),
                                   [this](auto& step) { return as_type(step, type_); });
            for (Parts::Affine& step : parts_.layers.back()) {
                if (model.precision == Precision::reduced && step.weight.dim() == 2 && has_bfloat16()) {
                    step.weight = step.weight.to(at::kBFloat16);
                }
            }
        }
    }

    [[nodiscard]] std::vector<float> logits(std::span<const std::int64_t> ids,
                                            std::span<const std::int64_t> lengths) const override {
        use_one_thread();
        const c10::InferenceMode inference;
        const auto length = std::ssize(ids);
        auto state =
            parts_.words.index_select(0, at::from_blob(const_cast<std::int64_t*>(ids.data()), {length}, at::kLong))
                .to(type_);
        if (parts_.segments) {
            state += parts_.segments->select(0, 0);
        }
        const at::IntArrayRef sizes(lengths.data(), lengths.size());
        for (at::Tensor& sequence : state.split_with_sizes(sizes)) {
            sequence += parts_.positions.narrow(0, 0, sequence.size(0));
        }
        state = norm(state, parts_.embedding_norm);
        for (const auto& layer : parts_.layers) {
            state = norm(linear(attend(state, layer, sizes), layer[Parts::attended]).add_(state),
                         layer[Parts::attended_norm]);
            const auto wide = activate(linear(state, layer[Parts::widen]));
            state = norm(linear(wide, layer[Parts::narrow]).add_(state), layer[Parts::output_norm]);
        }
        const auto result = (parts_.classifier ? linear(state, *parts_.classifier) : state).to(at::kFloat).contiguous();
        return {result.const_data_ptr<float>(), result.const_data_ptr<float>() + result.numel()};
    }

private:
    [[nodiscard]] at::Tensor norm(const at::Tensor& input, const Parts::Affine& scale) const {
        return at::layer_norm(input, {input.size(1)}, scale.weight, scale.bias, norm_epsilon_);
    }

    [[nodiscard]] at::Tensor activate(at::Tensor input) const {
        if (activation_ == Activation::relu) {
            return input.relu_();
        }
        return at::gelu_(input, activation_ == Activation::gelu ? "none" : "tanh");
    }

    [[nodiscard]] at::Tensor attend(const at::Tensor& state, const Parts::Layer& layer, at::IntArrayRef lengths) const {
        const auto by_head = [&](Parts::Step step) {
            return linear(state, layer.at(step))
                .view({1, state.size(0), heads_, -1})
                .transpose(1, 2)
                .split_with_sizes(lengths, 2);
        };
        const auto queries = by_head(Parts::query);
        const auto keys = by_head(Parts::key);
        const auto values = by_head(Parts::value);
        std::vector<at::Tensor> attended;
        attended.reserve(queries.size());
        for (std::size_t i = 0; i < queries.size(); ++i) {
            attended.push_back(at::scaled_dot_product_attention(queries[i], keys[i], values[i]).transpose(1, 2));
        }
        return at::cat(attended, 1).reshape(state.sizes());
    }

    at::ScalarType type_;
    Parts parts_;
    std::int64_t heads_;
    double norm_epsilon_;
    Activation activation_;
};

} // namespace
} // namespace fcm

const fcm::TokenClassifier* fcm_token_classifier(const fcm::BertModel& model) {
    fcm::use_one_thread();
    return new fcm::TorchBert(model);
}
