#include "core/learning/engine/layers.h"

#include <ranges>

namespace fcm {
namespace {

at::Tensor every_other(const at::Tensor& input) {
    return input.slice(1, 0, std::nullopt, 2).slice(2, 0, std::nullopt, 2);
}

/// Residual layers of one width. The first halves the image, except straight after the stem.
class ResidualBlock final : public Stage {
public:
    ResidualBlock(const Parts& parts, const BackboneShape& shape, std::size_t block) {
        for (std::int64_t layer = 0; layer < shape.blocks[block]; ++layer) {
            const auto name = shape.layer_name(block, layer);
            Layer& made = layers_.emplace_back(Layer{parts.map(name + ".conv1"), parts.norm(name + ".bn1"),
                                                     parts.map(name + ".conv2"), parts.norm(name + ".bn2")});
            if (block > 0 && layer == 0) {
                made.stride = 2;
                made.shortcut = parts.map(name + ".downsample.0");
                made.shortcut_norm = parts.norm(name + ".downsample.1");
            }
        }
    }

    [[nodiscard]] at::Tensor run(at::Tensor input, Tape& tape) const override {
        for (const Layer& layer : layers_) {
            const auto first = tape.keep(layer.conv1(patches(tape.keep(input), 3, layer.stride)));
            const auto second = tape.keep(layer.conv2(patches(layer.norm1.rectified(first), 3, 1)));
            if (layer.stride > 1) {
                input = layer.shortcut_norm(tape.keep(layer.shortcut(every_other(input))));
            }
            input = tape.keep(layer.norm2(second).add_(input).relu_());
        }
        return input;
    }

    at::Tensor reverse(at::Tensor error, Tape& tape, GradientBook& book) const override {
        for (const Layer& layer : std::views::reverse(layers_)) {
            mask(error, tape.take());
            if (layer.stride > 1) {
                layer.shortcut_norm.book(tape.take(), error, book);
            }
            layer.norm2.book(tape.take(), error, book);
            const auto first = tape.take();
            const auto input = tape.take();

            const auto active = layer.norm1.rectified(first);
            const auto shares = layer.conv2.reverse(patches(active, 3, 1), error.mul(layer.norm2.scale), book);
            const auto inner =
                layer.norm1.reverse_rectified(first, scatter(shares, 1, active.new_empty(active.sizes())), book);
            if (tape.is_empty()) {
                // Nothing before this layer is tuned, so nothing needs the error of its input.
                layer.conv1.book(patches(input, 3, layer.stride), inner, book);
                if (layer.stride > 1) {
                    layer.shortcut.book(every_other(input), error.mul(layer.shortcut_norm.scale), book);
                }
                return {};
            }
            const auto outer = scatter(layer.conv1.reverse(patches(input, 3, layer.stride), inner, book), layer.stride,
                                       input.new_empty(input.sizes()));
            if (layer.stride > 1) {
                every_other(outer).add_(
                    layer.shortcut.reverse(every_other(input), error.mul(layer.shortcut_norm.scale), book));
            } else {
                outer.add_(error);
            }
            error = outer;
        }
        return error;
    }

private:
    struct Layer {
        Map conv1;
        Norm norm1;
        Map conv2;
        Norm norm2;
        std::int64_t stride = 1;
        Map shortcut; ///< Only with a stride of 2
        Norm shortcut_norm;
    };

    std::vector<Layer> layers_;
};

} // namespace

std::unique_ptr<Stage> residual_block(const Parts& parts, const BackboneShape& shape, std::size_t block) {
    return std::make_unique<ResidualBlock>(parts, shape, block);
}

} // namespace fcm
