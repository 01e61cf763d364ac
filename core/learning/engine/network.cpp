#include "core/learning/engine/network.h"

#include "core/learning/engine/checks.h"
#include "core/learning/engine/tensors.h"
#include "core/learning/engine/transformer.h"

#include <ATen/ops/max_pool2d_with_indices.h>
#include <ATen/ops/max_pool2d_with_indices_backward.h>

namespace fcm {
namespace {

/// From grey pixels to a quarter of their side. It is the same in both families.
class Stem final : public Stage {
public:
    Stem(const Parts& parts, const Backbone& backbone)
        : conv_(parts.map(backbone.shape.stem_conv_name())), norm_(parts.norm(backbone.shape.stem_norm_name())) {
        const auto inverse_deviation = view_of<float>(backbone.deviation).reciprocal();
        colour_.scale = inverse_deviation.div(255).to(conv_.matrix.device());
        colour_.shift = view_of<float>(backbone.mean).mul(inverse_deviation).neg_().to(conv_.matrix.device());
    }

    [[nodiscard]] at::Tensor run(at::Tensor pixels, Tape& tape) const override {
        const auto channels = conv_(tape.keep(patches(colour_(pixels.unsqueeze(3).to(at::kFloat)), 7, 2)));
        const auto [pooled, maxima] = at::max_pool2d_with_indices(channels_first(norm_.rectified(channels)), 3, 2, 1);
        tape.keep(maxima);
        tape.keep(channels);
        return channels_last(pooled);
    }

    at::Tensor reverse(at::Tensor error, Tape& tape, GradientBook& book) const override {
        const auto channels = tape.take();
        error = channels_last(at::max_pool2d_with_indices_backward(channels_first(error), channels_first(channels), 3,
                                                                   2, 1, 1, /*ceil_mode=*/false, tape.take()));
        conv_.book(tape.take(), norm_.reverse_rectified(channels, error, book), book);
        return {};
    }

private:
    Norm colour_;
    Map conv_;
    Norm norm_;
};

at::Tensor averaged(const at::Tensor& activations) { return activations.flatten(1, 2).mean(1); }

std::size_t first_tuned_stage(const BackboneShape& shape, Tuning tuning) {
    if (tuning == Tuning::whole) {
        return 0;
    }
    return shape.blocks.size() + (tuning == Tuning::head ? 1 : 0);
}

} // namespace

Network::Network(const Backbone& backbone, Tuning tuning, at::Device device)
    : backbone_(&backbone), first_tuned_(first_tuned_stage(backbone.shape, tuning)),
      stages_(backbone.shape.blocks.size() + 1) {
    Parts parts;
    for (const TensorPlace& place : backbone_tensors(backbone.shape)) {
        const auto found = backbone.tensors.find(place.name);
        require(found != backbone.tensors.end() && std::ssize(found->second.values) == place.size(),
                "The backbone is misshapen.");
        // On the CPU this shares the backbone's memory.
        parts.tensors[place.name] = view_of<float>(found->second.values).view(place.shape).to(device);
    }
    if (backbone.shape.family == Family::transformer) {
        transformer_ = vision_transformer(parts, backbone);
    }
    for (std::size_t index = 0; !transformer_ && index < first_tuned_; ++index) {
        stages_[index] = make_stage(parts, index);
    }
    originals_ = std::make_shared<const Parts>(std::move(parts));
}

std::shared_ptr<const Stage> Network::make_stage(const Parts& parts, std::size_t index) const {
    if (index == 0) {
        return std::make_shared<Stem>(parts, *backbone_);
    }
    const BackboneShape& shape = backbone_->shape;
    return (shape.family == Family::densenet ? dense_block : residual_block)(parts, shape, index - 1);
}

Network Network::changed(std::span<const TensorPlace> places, const at::Tensor& changes, float scale) const {
    Parts parts = *originals_;
    for (const TensorPlace& place : places) {
        at::Tensor& tensor = parts.tensors.at(place.name);
        tensor = tensor.add(changes.narrow(0, place.offset, place.size()).view(place.shape), scale);
        parts.offsets[place.name] = place.offset;
    }
    Network result = *this;
    for (auto index = first_tuned_; index < stages_.size(); ++index) {
        result.stages_[index] = make_stage(parts, index);
    }
    return result;
}

at::Tensor Network::run(std::size_t begin, std::size_t end, at::Tensor input, Tape& tape) const {
    for (auto index = begin; index < end; ++index) {
        input = stages_[index]->run(std::move(input), tape);
    }
    return input;
}

at::Tensor Network::run_frozen(at::Tensor pixels) const {
    if (transformer_) {
        return transformer_(pixels);
    }
    Tape none(false);
    const auto output = run(0, first_tuned_, std::move(pixels), none);
    return first_tuned_ == stages_.size() ? averaged(output) : output;
}

at::Tensor Network::features(const at::Tensor& frozen) const {
    Tape none(false);
    return first_tuned_ == stages_.size() ? frozen : averaged(run(first_tuned_, stages_.size(), frozen, none));
}

void Network::differentiate(at::Tensor frozen, const std::function<at::Tensor(const at::Tensor&)>& error_of,
                            GradientBook& book) const {
    if (first_tuned_ == stages_.size()) {
        error_of(frozen);
        return;
    }
    Tape tape(true);
    const auto output = run(first_tuned_, stages_.size(), std::move(frozen), tape);
    const auto positions = output.size(1) * output.size(2);
    auto error = error_of(averaged(output)).div_(positions).unsqueeze(1).unsqueeze(1).expand_as(output).contiguous();
    for (auto index = stages_.size(); index-- > first_tuned_;) {
        error = stages_[index]->reverse(std::move(error), tape, book);
    }
}

} // namespace fcm
