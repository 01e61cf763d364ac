#pragma once

#include "core/learning/engine/image_problem.h"
#include "core/learning/engine/tensors.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/max_pool2d.h>

// What the image engine is checked against: the network as its paper gives it, in doubles, with LibTorch's own
// convolutions and automatic differentiation, one patient at a time.

namespace fcm {

inline at::Tensor plain_logits(const ImageProblem& problem, const at::Tensor& weights, std::int64_t begin,
                               std::int64_t end) {
    const ImageModel& model = problem.model;
    const auto doubles = [](std::span<const float> values) { return view_of(values).to(at::kDouble); };
    std::map<std::string, at::Tensor> tensors;
    for (const auto& [name, tensor] : model.backbone->tensors) {
        tensors[name] = doubles(tensor.values).view(tensor.shape);
    }
    for (const TensorPlace& place : tuned_tensors(model)) {
        const auto change = weights.narrow(0, place.offset, place.size()).view(place.shape);
        tensors[place.name] = tensors[place.name] + (change * model.change_scale);
    }
    const auto norm = [&](const at::Tensor& input, const std::string& name) {
        return at::batch_norm(input, tensors.at(name + ".weight"), tensors.at(name + ".bias"),
                              tensors.at(name + ".running_mean"), tensors.at(name + ".running_var"),
                              /*training=*/false, 0, 1e-5, /*cudnn_enabled=*/false);
    };
    const auto conv = [&](const at::Tensor& input, const std::string& name, std::int64_t stride = 1) {
        const auto& kernel = tensors.at(name + ".weight");
        return at::conv2d(input, kernel, {}, stride, kernel.size(2) / 2);
    };

    const auto side = problem.examples.images.side;
    auto x = at::empty({end - begin, 1, side, side}, at::kByte);
    for (auto image = begin; image < end; ++image) {
        problem.examples.images.read(
            image, {x[image - begin].mutable_data_ptr<std::uint8_t>(), static_cast<std::size_t>(side * side)});
    }
    x = (x.to(at::kDouble) / 255 - doubles(model.backbone->mean).view({3, 1, 1})) /
        doubles(model.backbone->deviation).view({3, 1, 1});
    const BackboneShape& shape = model.backbone->shape;
    const bool is_dense = shape.family == Family::densenet;
    x = at::max_pool2d(norm(conv(x, shape.stem_conv_name(), 2), shape.stem_norm_name()).relu(), 3, 2, 1);
    for (std::size_t block = 0; block < shape.blocks.size(); ++block) {
        for (std::int64_t layer = 0; layer < shape.blocks[block]; ++layer) {
            const auto name = shape.layer_name(block, layer);
            if (is_dense) {
                const auto narrowed = conv(norm(x, name + ".norm1").relu(), name + ".conv1");
                x = at::cat({x, conv(norm(narrowed, name + ".norm2").relu(), name + ".conv2")}, 1);
                continue;
            }
            const bool halves = block > 0 && layer == 0;
            const auto inner = norm(conv(x, name + ".conv1", halves ? 2 : 1), name + ".bn1").relu();
            const auto shortcut = halves ? norm(conv(x, name + ".downsample.0", 2), name + ".downsample.1") : x;
            x = (norm(conv(inner, name + ".conv2"), name + ".bn2") + shortcut).relu();
        }
        if (const auto name = transition_name(block); is_dense && block + 1 < shape.blocks.size()) {
            x = at::avg_pool2d(conv(norm(x, name + ".norm").relu(), name + ".conv"), 2);
        }
    }
    x = is_dense ? norm(x, "features.norm5").relu() : x;
    x = (x.mean({2, 3}) - doubles(model.centre)) * model.feature_scale;
    const auto head = weights.narrow(0, 0, model.head().size()).view({-1, model.outputs});
    return x.mm(head.slice(0, 0, -1)) + (head[-1] * ModelShape::bias_input);
}

inline std::vector<float> as_vector(const at::Tensor& tensor) {
    const auto flat = tensor.to(at::kCPU, at::kFloat).contiguous();
    return {flat.const_data_ptr<float>(), flat.const_data_ptr<float>() + flat.numel()};
}

inline std::vector<float> plain_logits(const ImageProblem& problem) {
    const auto weights = view_of<float>(problem.weights).to(at::kDouble);
    return as_vector(plain_logits(problem, weights, 0, problem.examples.images.count));
}

inline std::vector<float> plain_gradient(const ImageProblem& problem, double clip) {
    const auto targets = view_of<float>(problem.examples.targets).to(at::kDouble).view({-1, problem.model.outputs});
    const auto sum = targets.new_zeros({problem.model.size()});
    for (const auto patient : problem.everyone) {
        const auto begin = problem.examples.patient_starts[patient];
        const auto end = problem.examples.patient_starts[patient + 1];
        const auto weights = view_of<float>(problem.weights).to(at::kDouble).requires_grad_();
        const auto losses = at::binary_cross_entropy_with_logits(
            plain_logits(problem, weights, begin, end), targets.slice(0, begin, end), {}, {}, at::Reduction::None);
        losses.mul(targets.slice(0, begin, end).ge(0)).sum(1).mean().backward();
        sum.add_(weights.grad(), std::min(1.0, clip / weights.grad().norm().item<double>()));
    }
    return as_vector(sum);
}

} // namespace fcm
