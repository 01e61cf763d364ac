#include "core/learning/engine/transformer.h"

#include "core/learning/engine/products.h"
#include "core/learning/engine/tensors.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <ATen/ops/upsample_bicubic2d.h>

#include <mutex>

namespace fcm {
namespace {

constexpr double norm_epsilon = 1e-6;

class Transformer {
public:
    Transformer(Parts parts, const Backbone& backbone) : parts_(std::move(parts)), shape_(backbone.shape) {
        // The three channels of a grey image are alike, so the kernels add up to one that takes the pixels as they are.
        const at::Tensor& kernels = tensor("embeddings.patch_embeddings.projection.weight");
        const auto channels = [&](const auto& values) {
            return view_of<float>(values).to(kernels.device()).view({1, 3, 1, 1});
        };
        const auto scaled = kernels.div(channels(backbone.deviation));
        kernel_ = scaled.sum(1).flatten(1).div_(255);
        shift_ = tensor("embeddings.patch_embeddings.projection.bias")
                     .sub(scaled.mul(channels(backbone.mean)).sum({1, 2, 3}));
    }

    [[nodiscard]] at::Tensor run(const at::Tensor& pixels) const {
        const auto count = pixels.size(0);
        const auto patches =
            pixels.to(at::kFloat).unfold(1, shape_.patch, shape_.patch).unfold(2, shape_.patch, shape_.patch);
        auto state = at::cat({tensor("embeddings.cls_token").expand({count, 1, -1}),
                              at::linear(patches.reshape({count, -1, kernel_.size(1)}), kernel_, shift_)},
                             1)
                         .add_(positions(patches.size(1)));
        // The last third of the layers learnt to name everyday objects, and sees less of a lung's texture.
        for (std::int64_t layer = 0; 3 * layer < 2 * shape_.blocks.front(); ++layer) {
            const auto name = shape_.layer_name(0, layer);
            state.addcmul_(attend(norm(state, name + ".norm1"), name + ".attention"),
                           tensor(name + ".layer_scale1.lambda1"));
            auto wide = linear(norm(state, name + ".norm2"), name + ".mlp.fc1");
            state.addcmul_(linear(at::gelu_(wide), name + ".mlp.fc2"), tensor(name + ".layer_scale2.lambda1"));
        }
        // The mean over the middle, where the chest is. The border holds markers and arms.
        const auto side = patches.size(1);
        const auto top = 3 * side / 16;
        const auto left = side / 8;
        const auto middle =
            state.slice(1, 1).unflatten(1, {side, side}).slice(1, top, side - top).slice(2, left, side - left);
        return norm(middle, "layernorm").mean({1, 2});
    }

private:
    [[nodiscard]] const at::Tensor& tensor(const std::string& name) const { return parts_.tensors.at(name); }

    [[nodiscard]] at::Tensor linear(const at::Tensor& input, const std::string& name) const {
        return product(input.flatten(0, 1), tensor(name + ".weight").t())
            .add_(tensor(name + ".bias"))
            .unflatten(0, {input.size(0), -1});
    }

    [[nodiscard]] at::Tensor norm(const at::Tensor& input, const std::string& name) const {
        return at::layer_norm(input, {shape_.stem}, tensor(name + ".weight"), tensor(name + ".bias"), norm_epsilon);
    }

    [[nodiscard]] at::Tensor attend(const at::Tensor& state, const std::string& name) const {
        const auto by_head = [&](const char* map) {
            return linear(state, name + ".attention." + map).unflatten(2, {-1, head_width}).transpose(1, 2);
        };
        const auto attended = at::scaled_dot_product_attention(by_head("query"), by_head("key"), by_head("value"));
        return linear(attended.transpose(1, 2).flatten(2), name + ".output.dense");
    }

    /// Those of the pretraining, stretched to so many patches a side. All the images of one network have the same.
    [[nodiscard]] const at::Tensor& positions(std::int64_t side) const {
        std::call_once(positions_made_, [&] {
            const at::Tensor& stored = tensor("embeddings.position_embeddings");
            const auto grid = channels_first(stored.slice(1, 1).view({1, shape_.grid, shape_.grid, -1}));
            const auto stretched = at::upsample_bicubic2d(grid, {side, side}, /*align_corners=*/false);
            positions_ = at::cat({stored.narrow(1, 0, 1), channels_last(stretched).flatten(1, 2)}, 1);
        });
        return positions_;
    }

    Parts parts_;
    BackboneShape shape_;
    at::Tensor kernel_, shift_;
    mutable std::once_flag positions_made_;
    mutable at::Tensor positions_;
};

} // namespace

std::function<at::Tensor(const at::Tensor&)> vision_transformer(Parts parts, const Backbone& backbone) {
    return std::bind_front(&Transformer::run, std::make_shared<const Transformer>(std::move(parts), backbone));
}

} // namespace fcm
