#pragma once

#include "core/learning/engine/plain_network.h"

#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>

// What the engine's transformer is checked against: the paper's, in doubles, with each head of attention written out.

namespace fcm {

inline const BackboneShape tiny_transformer = transformer_shape(2 * head_width, 3, 5, 8);

/// Of images with as many patches as the backbone has positions.
inline std::vector<float> plain_transformer_features(const Backbone& backbone, const ImageSource& images) {
    const BackboneShape& shape = backbone.shape;
    const auto doubles = [](std::span<const float> values) { return view_of(values).to(at::kDouble); };
    const auto tensor = [&](const std::string& name) {
        return doubles(backbone.tensors.at(name).values).view(backbone.tensors.at(name).shape);
    };
    const auto linear = [&](const at::Tensor& x, const std::string& name) {
        return x.matmul(tensor(name + ".weight").t()) + tensor(name + ".bias");
    };
    const auto norm = [&](const at::Tensor& x, const std::string& name) {
        return at::layer_norm(x, {shape.stem}, tensor(name + ".weight"), tensor(name + ".bias"), 1e-6);
    };
    std::vector<float> features;
    for (std::int64_t image = 0; image < images.count; ++image) {
        auto x = at::empty({1, 1, images.side, images.side}, at::kByte);
        images.read(image, {x.mutable_data_ptr<std::uint8_t>(), x.nbytes()});
        x = (x.to(at::kDouble) / 255 - doubles(backbone.mean).view({3, 1, 1})) /
            doubles(backbone.deviation).view({3, 1, 1});
        const std::string projection = "embeddings.patch_embeddings.projection";
        x = at::conv2d(x, tensor(projection + ".weight"), tensor(projection + ".bias"), shape.patch)[0].flatten(1).t();
        x = at::cat({tensor("embeddings.cls_token")[0], x}) + tensor("embeddings.position_embeddings")[0];
        for (std::int64_t layer = 0; 3 * layer < 2 * shape.blocks.front(); ++layer) {
            const auto name = shape.layer_name(0, layer);
            const auto normed = norm(x, name + ".norm1");
            std::vector<at::Tensor> heads;
            for (std::int64_t first = 0; first < shape.stem; first += head_width) {
                const auto part = [&](const char* map) {
                    return linear(normed, name + ".attention.attention." + map).narrow(1, first, head_width);
                };
                heads.push_back(
                    (part("query").mm(part("key").t()) / std::sqrt(head_width)).softmax(1).mm(part("value")));
            }
            x = x +
                (linear(at::cat(heads, 1), name + ".attention.output.dense") * tensor(name + ".layer_scale1.lambda1"));
            x = x + (linear(at::gelu(linear(norm(x, name + ".norm2"), name + ".mlp.fc1")), name + ".mlp.fc2") *
                     tensor(name + ".layer_scale2.lambda1"));
        }
        // Of eight patches a side, the middle leaves out one all round.
        const auto own = as_vector(
            norm(x, "layernorm").slice(0, 1).view({8, 8, -1}).slice(0, 1, 7).slice(1, 1, 7).flatten(0, 1).mean(0));
        features.insert(features.end(), own.begin(), own.end());
    }
    return features;
}

} // namespace fcm
