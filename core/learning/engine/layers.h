#pragma once

#include "core/learning/engine/gradient_book.h"
#include "core/learning/engine/image_model.h"

// The pieces of a convolutional network, with their backward passes written out. Activations are images × height ×
// width × channels, and every convolution is one matrix product over positions, so a GradientBook sees nothing but
// linear maps. An "error" is the loss's gradient with respect to an activation.

namespace fcm {

/// Batch normalisation with frozen statistics.
struct Norm {
    at::Tensor scale, shift, mean, inverse_deviation;
    std::int64_t offset = 0; ///< Of its weight in the flat gradient. Its bias follows.

    [[nodiscard]] at::Tensor operator()(const at::Tensor& input) const;
    [[nodiscard]] at::Tensor rectified(const at::Tensor& input) const;
    /// Books the gradient. The error of the input is `error` times `scale`.
    void book(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const;
    /// Books the gradient of rectified(), and adds the error of its input to `input_error`. It may overwrite `error`.
    void reverse_rectified(const at::Tensor& input, const at::Tensor& error, GradientBook& book,
                           const at::Tensor& input_error) const;
    /// The same, returning the error of its input.
    [[nodiscard]] at::Tensor reverse_rectified(const at::Tensor& input, const at::Tensor& error,
                                               GradientBook& book) const;
};

/// A 1×1 convolution, which patches() before it or scatter() after it makes into a larger one.
struct Map {
    at::Tensor matrix; ///< Outputs × inputs
    std::int64_t offset = 0;

    [[nodiscard]] at::Tensor operator()(const at::Tensor& input) const;
    void book(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const;
    /// Books the gradient, and returns the error of the input.
    [[nodiscard]] at::Tensor reverse(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const;
};

/// Zeroes the error where the rectifier's output is zero, in place.
at::Tensor mask(at::Tensor error, const at::Tensor& rectified);

/// Each position's side × side neighbourhood, as its channels.
at::Tensor patches(const at::Tensor& input, std::int64_t side, std::int64_t stride);

/// The transpose of patches(·, 3, stride): each position hands a ninth of its channels to each neighbour.
at::Tensor scatter(const at::Tensor& shares, std::int64_t stride, at::Tensor output);

/// Views for LibTorch's pooling, and back.
inline at::Tensor channels_first(const at::Tensor& activations) { return activations.permute({0, 3, 1, 2}); }
inline at::Tensor channels_last(const at::Tensor& activations) {
    return activations.permute({0, 2, 3, 1}).contiguous();
}

/// A network's tensors, with timm's names and layouts.
struct Parts {
    std::map<std::string, at::Tensor> tensors;
    std::map<std::string, std::int64_t> offsets; ///< Of those that are tuned

    [[nodiscard]] Norm norm(const std::string& name) const;
    [[nodiscard]] Map map(const std::string& name) const;
};

/// Rearranges the gradient that a book has summed into timm's layouts.
void restore_layout(std::span<const TensorPlace> places, const at::Tensor& gradient);

/// What a forward pass keeps for the backward pass, which takes it in reverse order.
class Tape {
public:
    explicit Tape(bool records) : records_(records) {}

    at::Tensor keep(at::Tensor tensor) {
        if (records_) {
            kept_.push_back(tensor);
        }
        return tensor;
    }
    at::Tensor take() {
        auto last = std::move(kept_.back());
        kept_.pop_back();
        return last;
    }
    [[nodiscard]] bool is_empty() const { return kept_.empty(); }

private:
    bool records_;
    std::vector<at::Tensor> kept_;
};

/// The stem of a network, or one of its blocks.
class Stage {
public:
    virtual ~Stage() = default;

    [[nodiscard]] virtual at::Tensor run(at::Tensor input, Tape& tape) const = 0;
    /// Books the gradients, and returns the error of the input. It may overwrite `error`.
    virtual at::Tensor reverse(at::Tensor error, Tape& tape, GradientBook& book) const = 0;
};

std::unique_ptr<Stage> dense_block(const Parts& parts, const BackboneShape& shape, std::size_t block);
std::unique_ptr<Stage> residual_block(const Parts& parts, const BackboneShape& shape, std::size_t block);

} // namespace fcm
