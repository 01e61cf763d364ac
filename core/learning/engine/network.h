#pragma once

#include "core/learning/engine/layers.h"

namespace fcm {

/// A backbone on a device: its stem, its blocks, and the average over the image that gives the features.
class Network {
public:
    /// `backbone` must outlive it. The tuned stages are missing until changed() makes them.
    Network(const Backbone& backbone, Tuning tuning, at::Device device);

    /// This network, with `scale` times `changes` added to the tensors that `places` locate there.
    [[nodiscard]] Network changed(std::span<const TensorPlace> places, const at::Tensor& changes, float scale) const;

    /// Runs the stages that are not tuned, on 8-bit images × side × side.
    [[nodiscard]] at::Tensor run_frozen(at::Tensor pixels) const;
    /// Runs the rest.
    [[nodiscard]] at::Tensor features(const at::Tensor& frozen) const;
    /// The same, and back again: `error_of` turns the features into the loss's gradient with respect to them.
    void differentiate(at::Tensor frozen, const std::function<at::Tensor(const at::Tensor&)>& error_of,
                       GradientBook& book) const;

private:
    [[nodiscard]] std::shared_ptr<const Stage> make_stage(const Parts& parts, std::size_t index) const;
    [[nodiscard]] at::Tensor run(std::size_t begin, std::size_t end, at::Tensor input, Tape& tape) const;

    const Backbone* backbone_;
    std::size_t first_tuned_;
    std::shared_ptr<const Parts> originals_;
    std::vector<std::shared_ptr<const Stage>> stages_;
    std::function<at::Tensor(const at::Tensor&)> transformer_; ///< In place of the stages
};

} // namespace fcm
