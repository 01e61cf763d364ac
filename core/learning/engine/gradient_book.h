#pragma once

#include "core/privacy/exact_sum.h"

#include <ATen/core/Tensor.h>

namespace fcm {

/// Adds up a gradient as the backward pass gives it, a tensor at a time. `offset` is the tensor's place in the whole.
class GradientBook {
public:
    explicit GradientBook(at::Tensor gradient) : gradient_(std::move(gradient)) {}

    void add(std::int64_t offset, const at::Tensor& values);
    /// The gradient leftᵀ · right of a linear map.
    void add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right);

    /// As add_clipped, for a `sum` of doubles on the same device.
    void add_clipped_to(const at::Tensor& sum, Clip clip) const;

private:
    at::Tensor gradient_;
};

} // namespace fcm
