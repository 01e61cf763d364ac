#pragma once

#include "core/learning/engine/gradient_book.h"
#include "core/learning/engine/image_model.h"

namespace fcm {

/// A DenseNet on a device, with its backward pass written out. Activations are images × height × width × channels, and
/// every convolution is one matrix product over positions, so a GradientBook sees nothing but linear maps.
///
/// It runs in stages: the stem, then each block with the pooling after it. The last stage gives the features.
class DenseNet {
public:
    /// Batch normalisation with frozen statistics, and then a rectifier.
    struct Norm {
        at::Tensor scale, shift, mean, inverse_deviation;
        std::int64_t offset = 0; ///< Of its weight in the flat gradient. Its bias follows.
    };
    struct Map {
        at::Tensor matrix; ///< Outputs × inputs
        std::int64_t offset = 0;
    };
    struct Layer {
        Norm norm1;
        Map conv1;
        Norm norm2;
        Map conv2;
    };
    struct Stage {
        std::vector<Layer> layers; ///< None in the stem
        Norm norm;
        Map conv; ///< Undefined in the last stage
    };

    /// `backbone` must outlive it. Its tuned stages are empty until changed() fills them in.
    DenseNet(const Backbone& backbone, Tuning tuning, at::Device device);

    /// This network, with `changes` added to the tensors that `places` locate in it.
    [[nodiscard]] DenseNet changed(std::span<const TensorPlace> places, const at::Tensor& changes, float scale) const;

    /// Runs the stages that are not tuned, on 8-bit images × side × side.
    [[nodiscard]] at::Tensor run_frozen(at::Tensor pixels) const;
    /// Runs the rest.
    [[nodiscard]] at::Tensor features(at::Tensor frozen) const;
    /// The same, and back again: `error_of` turns the features into the loss's gradient with respect to them.
    void differentiate(at::Tensor frozen, const std::function<at::Tensor(const at::Tensor&)>& error_of,
                       GradientBook& book) const;

    /// Rearranges the gradient that a book has summed into timm's layout.
    static void restore_layout(std::span<const TensorPlace> places, const at::Tensor& gradient);

private:
    struct Tape;
    class Builder;

    [[nodiscard]] at::Tensor run_stem(const at::Tensor& pixels, Tape* tape) const;
    [[nodiscard]] at::Tensor run_stage(std::size_t index, const at::Tensor& input, Tape* tape) const;
    void reverse_stem(const at::Tensor& error, const Tape& tape, GradientBook& book) const;
    [[nodiscard]] at::Tensor reverse_block(std::size_t index, const at::Tensor& error, Tape& tape,
                                           GradientBook& book) const;

    DenseNetShape shape_;
    std::size_t first_tuned_;
    at::Tensor pixel_scale_, pixel_shift_;
    std::shared_ptr<const std::map<std::string, at::Tensor>> originals_;
    std::vector<Stage> stages_;
};

} // namespace fcm
