#include "core/learning/engine/layers.h"

#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/avg_pool2d_backward.h>

#include <ranges>

namespace fcm {
namespace {

/// A dense block, with the transition or the last norm after it. Its layers write into one tensor of channels, and
/// their rectified inputs, which would be most of the memory, are worked out again on the way back.
class DenseBlock final : public Stage {
public:
    DenseBlock(const Parts& parts, const BackboneShape& shape, std::size_t block)
        : growth_(shape.growth), outputs_(shape.outputs_of(block)) {
        for (std::int64_t layer = 0; layer < shape.blocks[block]; ++layer) {
            const auto name = shape.layer_name(block, layer);
            layers_.push_back({parts.norm(name + ".norm1"), parts.map(name + ".conv1"), parts.norm(name + ".norm2"),
                               parts.map(name + ".conv2")});
        }
        if (block + 1 < shape.blocks.size()) {
            norm_ = parts.norm(transition_name(block) + ".norm");
            transition_ = parts.map(transition_name(block) + ".conv");
        } else {
            norm_ = parts.norm("features.norm5");
        }
    }

    [[nodiscard]] at::Tensor run(at::Tensor input, Tape& tape) const override {
        const auto channels = input.new_empty({input.size(0), input.size(1), input.size(2), outputs_});
        auto filled = input.size(3);
        channels.narrow(3, 0, filled).copy_(input);
        for (const auto& [norm1, conv1, norm2, conv2] : layers_) {
            const auto narrowed = tape.keep(conv1(norm1.rectified(channels.narrow(3, 0, filled))));
            scatter(conv2(norm2.rectified(narrowed)), 1, channels.narrow(3, filled, growth_));
            filled += growth_;
        }
        auto active = norm_.rectified(channels);
        if (transition_) {
            // Pooling before the convolution gives the same result as after it, for a quarter of the work.
            active = (*transition_)(tape.keep(channels_last(at::avg_pool2d(channels_first(active), 2))));
        }
        tape.keep(channels);
        return active;
    }

    at::Tensor reverse(at::Tensor error, Tape& tape, GradientBook& book) const override {
        const auto channels = tape.take();
        if (transition_) {
            error = channels_last(at::avg_pool2d_backward(
                channels_first(transition_->reverse(tape.take(), error, book)), channels_first(channels), 2, 2, 0,
                /*ceil_mode=*/false, /*count_include_pad=*/true, std::nullopt));
        }
        error = norm_.reverse_rectified(channels, error, book);
        auto filled = outputs_;
        for (const auto& [norm1, conv1, norm2, conv2] : std::views::reverse(layers_)) {
            filled -= growth_;
            const auto narrowed = tape.take();
            const auto shares = patches(error.narrow(3, filled, growth_), 3, 1);
            const auto inner =
                norm2.reverse_rectified(narrowed, conv2.reverse(norm2.rectified(narrowed), shares, book), book);
            const auto input = channels.narrow(3, 0, filled);
            norm1.reverse_rectified(input, conv1.reverse(norm1.rectified(input), inner, book), book,
                                    error.narrow(3, 0, filled));
        }
        return error.narrow(3, 0, filled).contiguous();
    }

private:
    struct Layer {
        Norm norm1;
        Map conv1;
        Norm norm2;
        Map conv2;
    };

    std::int64_t growth_;
    std::int64_t outputs_;
    std::vector<Layer> layers_;
    Norm norm_;
    std::optional<Map> transition_;
};

} // namespace

std::unique_ptr<Stage> dense_block(const Parts& parts, const BackboneShape& shape, std::size_t block) {
    return std::make_unique<DenseBlock>(parts, shape, block);
}

} // namespace fcm
