#include "core/learning/engine/densenet.h"

#include "core/learning/engine/checks.h"
#include "core/learning/engine/tensors.h"

#include <ATen/ops/addcmul.h>
#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/avg_pool2d_backward.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/max_pool2d_with_indices.h>
#include <ATen/ops/max_pool2d_with_indices_backward.h>
#include <ATen/ops/threshold_backward.h>

namespace fcm {
namespace {

using Norm = DenseNet::Norm;
using Map = DenseNet::Map;

constexpr double norm_epsilon = 1e-5;

at::Tensor as_rows(const at::Tensor& activations) { return activations.reshape({-1, activations.size(-1)}); }
at::Tensor channels_first(const at::Tensor& activations) { return activations.permute({0, 3, 1, 2}); }
at::Tensor channels_last(const at::Tensor& activations) { return activations.permute({0, 2, 3, 1}).contiguous(); }

at::Tensor activate(const Norm& norm, const at::Tensor& input) {
    return at::addcmul(norm.shift, input, norm.scale).relu_();
}

at::Tensor convolve(const Map& map, const at::Tensor& input) {
    return as_rows(input).mm(map.matrix.t()).view({input.size(0), input.size(1), input.size(2), -1});
}

/// Each position's side × side neighbourhood, as its channels.
at::Tensor patches(const at::Tensor& input, std::int64_t side, std::int64_t stride) {
    const auto border = side / 2;
    return at::constant_pad_nd(input, {0, 0, border, border, border, border})
        .unfold(1, side, stride)
        .unfold(2, side, stride)
        .permute({0, 1, 2, 4, 5, 3})
        .flatten(3);
}

/// The transpose of patches(·, 3, 1): each position hands a ninth of its channels to each neighbour. A 3×3
/// convolution is done as a product and then this, because its outputs are far fewer to copy than its inputs.
void scatter(const at::Tensor& shares, const at::Tensor& output) {
    const auto side = output.size(1);
    const auto channels = output.size(3);
    const auto window = [side](const at::Tensor& all, std::int64_t down, std::int64_t across) {
        return all.narrow(1, std::max<std::int64_t>(down, 0), side - std::abs(down))
            .narrow(2, std::max<std::int64_t>(across, 0), side - std::abs(across));
    };
    constexpr std::int64_t centre = 4;
    output.copy_(shares.narrow(3, centre * channels, channels));
    for (const std::int64_t place : {0, 1, 2, 3, 5, 6, 7, 8}) {
        const auto down = (place / 3) - 1;
        const auto across = (place % 3) - 1;
        window(output, down, across).add_(window(shares.narrow(3, place * channels, channels), -down, -across));
    }
}

/// timm's outputs × inputs × side × side, as the matrix that goes with scatter() or with patches().
at::Tensor as_matrix(const at::Tensor& kernel) {
    return kernel.size(2) == 3 ? kernel.flip({2, 3}).permute({2, 3, 0, 1}).flatten(0, 2)
                               : kernel.permute({0, 2, 3, 1}).flatten(1);
}

/// Books the map's gradient, and returns the error of its input.
at::Tensor reverse(const Map& map, const at::Tensor& input, const at::Tensor& error, GradientBook& book) {
    const auto rows = as_rows(error).contiguous();
    book.add_product(map.offset, rows, as_rows(input));
    return rows.mm(map.matrix).view(input.sizes());
}

/// Books the norm's gradient, and turns `error` into that of its input, short of the factor `norm.scale`.
at::Tensor reverse(const Norm& norm, const at::Tensor& input, const at::Tensor& output, at::Tensor error,
                   GradientBook& book) {
    at::threshold_backward_out(error, error, output, 0);
    const auto channels = error.size(3);
    const auto by_patient = [&](const at::Tensor& values) {
        return values.view({book.patients(), -1, channels}).sum(1);
    };
    const auto bias = by_patient(error);
    book.add_rows(norm.offset, by_patient(error.mul(input)).addcmul_(bias, norm.mean, -1).mul_(norm.inverse_deviation));
    book.add_rows(norm.offset + channels, bias);
    return error;
}

} // namespace

/// What a stage keeps for the backward pass. Rectified values are worked out again instead, as they are most of the
/// memory (Pleiss et al. 2017).
struct DenseNet::Tape {
    at::Tensor channels;              ///< All of a block's, or the stem's convolution
    std::vector<at::Tensor> narrowed; ///< By layer: the output of conv1
    at::Tensor mapped;                ///< The input of the stage's own convolution
    at::Tensor maxima;                ///< Where the stem's pooling found them
};

class DenseNet::Builder {
public:
    std::map<std::string, at::Tensor> tensors;
    std::map<std::string, std::int64_t> offsets;

    Stage stage(const DenseNetShape& shape, std::size_t index) {
        if (index == 0) {
            return {.norm = norm("features.norm0"), .conv = map("features.conv0")};
        }
        const auto block = index - 1;
        const bool is_last = index == shape.blocks.size();
        Stage made{.norm = norm(is_last ? "features.norm5" : transition_name(block) + ".norm"),
                   .conv = is_last ? Map() : map(transition_name(block) + ".conv")};
        for (std::int64_t layer = 0; layer < shape.blocks[block]; ++layer) {
            const auto name = layer_name(block, layer);
            made.layers.push_back(
                {norm(name + ".norm1"), map(name + ".conv1"), norm(name + ".norm2"), map(name + ".conv2")});
        }
        return made;
    }

private:
    Norm norm(const std::string& name) {
        const auto& mean = tensors.at(name + ".running_mean");
        const auto inverse_deviation = tensors.at(name + ".running_var").add(norm_epsilon).rsqrt_();
        const auto scale = tensors.at(name + ".weight").mul(inverse_deviation);
        return {scale, tensors.at(name + ".bias").addcmul(mean, scale, -1), mean, inverse_deviation,
                offsets[name + ".weight"]};
    }

    Map map(const std::string& name) { return {as_matrix(tensors.at(name + ".weight")), offsets[name + ".weight"]}; }
};

DenseNet::DenseNet(const Backbone& backbone, Tuning tuning, at::Device device)
    : shape_(backbone.shape),
      first_tuned_(tuning == Tuning::whole ? 0 : shape_.blocks.size() + (tuning == Tuning::head ? 1 : 0)) {
    Builder builder;
    for (const TensorPlace& place : backbone_tensors(shape_)) {
        const auto found = backbone.tensors.find(place.name);
        require(found != backbone.tensors.end() && std::ssize(found->second.values) == place.size(),
                "The backbone is misshapen.");
        // On the CPU this shares the backbone's memory.
        builder.tensors[place.name] = view_of<float>(found->second.values).view(place.shape).to(device);
    }
    stages_.resize(shape_.blocks.size() + 1);
    for (std::size_t index = 0; index < first_tuned_; ++index) {
        stages_[index] = builder.stage(shape_, index);
    }
    originals_ = std::make_shared<const std::map<std::string, at::Tensor>>(std::move(builder.tensors));
    const auto inverse_deviation = view_of<float>(backbone.deviation).reciprocal();
    pixel_scale_ = inverse_deviation.div(255).to(device);
    pixel_shift_ = view_of<float>(backbone.mean).mul(inverse_deviation).neg_().to(device);
}

DenseNet DenseNet::changed(std::span<const TensorPlace> places, const at::Tensor& changes, float scale) const {
    Builder builder{.tensors = *originals_};
    for (const TensorPlace& place : places) {
        at::Tensor& tensor = builder.tensors.at(place.name);
        tensor = tensor.add(changes.narrow(0, place.offset, place.size()).view(place.shape), scale);
        builder.offsets[place.name] = place.offset;
    }
    DenseNet result = *this;
    for (auto index = first_tuned_; index < stages_.size(); ++index) {
        result.stages_[index] = builder.stage(shape_, index);
    }
    return result;
}

void DenseNet::restore_layout(std::span<const TensorPlace> places, const at::Tensor& gradient) {
    for (const TensorPlace& place : places) {
        if (const auto& shape = place.shape; shape.size() == 4 && shape[2] > 1) {
            const auto flat = gradient.narrow(0, place.offset, place.size());
            flat.view(shape).copy_(shape[2] == 3
                                       ? flat.view({3, 3, shape[0], shape[1]}).flip({0, 1}).permute({2, 3, 0, 1})
                                       : channels_first(flat.view({shape[0], shape[2], shape[3], shape[1]}).clone()));
        }
    }
}

at::Tensor DenseNet::run_stem(const at::Tensor& pixels, Tape* tape) const {
    const Stage& stem = stages_.front();
    const auto input = patches(at::addcmul(pixel_shift_, pixels.unsqueeze(3).to(at::kFloat), pixel_scale_), 7, 2);
    const auto channels = convolve(stem.conv, input);
    const auto [pooled, maxima] = at::max_pool2d_with_indices(channels_first(activate(stem.norm, channels)), 3, 2, 1);
    if (tape != nullptr) {
        *tape = {.channels = channels, .mapped = input, .maxima = maxima};
    }
    return channels_last(pooled);
}

void DenseNet::reverse_stem(const at::Tensor& error, const Tape& tape, GradientBook& book) const {
    const Stage& stem = stages_.front();
    const auto active = activate(stem.norm, tape.channels);
    const auto spread = channels_last(at::max_pool2d_with_indices_backward(
        channels_first(error.contiguous()), channels_first(active), 3, 2, 1, 1, /*ceil_mode=*/false, tape.maxima));
    const auto before_norm = reverse(stem.norm, tape.channels, active, spread, book).mul_(stem.norm.scale);
    book.add_product(stem.conv.offset, as_rows(before_norm), as_rows(tape.mapped));
}

at::Tensor DenseNet::run_stage(std::size_t index, const at::Tensor& input, Tape* tape) const {
    if (index == 0) {
        return run_stem(input, tape);
    }
    const Stage& stage = stages_[index];
    const auto channels = input.new_empty({input.size(0), input.size(1), input.size(2), shape_.outputs_of(index - 1)});
    auto filled = input.size(3);
    channels.narrow(3, 0, filled).copy_(input);
    for (const Layer& layer : stage.layers) {
        const auto narrowed = convolve(layer.conv1, activate(layer.norm1, channels.narrow(3, 0, filled)));
        scatter(convolve(layer.conv2, activate(layer.norm2, narrowed)), channels.narrow(3, filled, shape_.growth));
        filled += shape_.growth;
        if (tape != nullptr) {
            tape->narrowed.push_back(narrowed);
        }
    }
    const auto active = activate(stage.norm, channels);
    const bool is_last = index + 1 == stages_.size();
    // Pooling before the convolution gives the same result as after it, for a quarter of the work.
    const auto pooled =
        is_last ? active.flatten(1, 2).mean(1) : channels_last(at::avg_pool2d(channels_first(active), 2));
    if (tape != nullptr) {
        tape->channels = channels;
        tape->mapped = pooled;
    }
    return is_last ? pooled : convolve(stage.conv, pooled);
}

at::Tensor DenseNet::reverse_block(std::size_t index, const at::Tensor& error, Tape& tape, GradientBook& book) const {
    const Stage& stage = stages_[index];
    const at::Tensor& channels = tape.channels;
    const auto active = activate(stage.norm, channels);
    const auto spread =
        index + 1 == stages_.size()
            ? error.div(channels.size(1) * channels.size(2)).unsqueeze(1).unsqueeze(1).expand_as(active).contiguous()
            : channels_last(at::avg_pool2d_backward(channels_first(reverse(stage.conv, tape.mapped, error, book)),
                                                    channels_first(active), 2, 2, 0, /*ceil_mode=*/false,
                                                    /*count_include_pad=*/true, std::nullopt));
    const auto errors = reverse(stage.norm, channels, active, spread, book).mul_(stage.norm.scale);
    auto filled = channels.size(3);
    for (auto layer = stage.layers.rbegin(); layer != stage.layers.rend(); ++layer) {
        filled -= shape_.growth;
        const auto narrowed = std::move(tape.narrowed.back());
        tape.narrowed.pop_back();
        const auto second = activate(layer->norm2, narrowed);
        auto passed = reverse(layer->conv2, second, patches(errors.narrow(3, filled, shape_.growth), 3, 1), book);
        passed = reverse(layer->norm2, narrowed, second, passed, book).mul_(layer->norm2.scale);
        const auto input = channels.narrow(3, 0, filled);
        const auto first = activate(layer->norm1, input);
        passed = reverse(layer->norm1, input, first, reverse(layer->conv1, first, passed, book), book);
        errors.narrow(3, 0, filled).addcmul_(passed, layer->norm1.scale);
    }
    return errors.narrow(3, 0, filled);
}

at::Tensor DenseNet::run_frozen(at::Tensor pixels) const {
    for (std::size_t index = 0; index < first_tuned_; ++index) {
        pixels = run_stage(index, pixels, nullptr);
    }
    return pixels;
}

at::Tensor DenseNet::features(at::Tensor frozen) const {
    for (auto index = first_tuned_; index < stages_.size(); ++index) {
        frozen = run_stage(index, frozen, nullptr);
    }
    return frozen;
}

void DenseNet::differentiate(at::Tensor frozen, const std::function<at::Tensor(const at::Tensor&)>& error_of,
                             GradientBook& book) const {
    std::vector<Tape> tapes;
    for (auto index = first_tuned_; index < stages_.size(); ++index) {
        frozen = run_stage(index, frozen, &tapes.emplace_back());
    }
    for (auto error = error_of(frozen); !tapes.empty(); tapes.pop_back()) {
        if (const auto index = first_tuned_ + tapes.size() - 1; index > 0) {
            error = reverse_block(index, error, tapes.back(), book);
        } else {
            reverse_stem(error, tapes.back(), book);
        }
    }
}

} // namespace fcm
