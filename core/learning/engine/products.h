#pragma once

#include <ATen/core/Tensor.h>

namespace fcm {

/// Whether oneDNN and the loops of cpu_loops.h stand in for LibTorch's general operations, which a GPU uses. Turning
/// oneDNN off in LibTorch turns both off, so that a CPU can check the GPU's path.
bool has_cpu_path(const at::Tensor& tensor);

/// The matrix product. Either may be a transposed view.
at::Tensor product(const at::Tensor& left, const at::Tensor& right);

/// Adds leftᵀ · right to `sum`.
void add_outer_products(const at::Tensor& sum, const at::Tensor& left, const at::Tensor& right);

} // namespace fcm
