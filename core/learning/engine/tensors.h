#pragma once

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>

#include <span>

namespace fcm {

/// Sites and micro-batches already run side by side, which is quicker than threads within each operation.
inline void use_one_thread() {
    thread_local const bool is_set = (at::init_num_threads(), at::set_num_threads(1), true);
    static_cast<void>(is_set);
}

/// Shares the memory of `values`.
template <typename Value>
at::Tensor view_of(std::span<const Value> values) {
    const auto type = c10::CppTypeToScalarType<Value>::value;
    return values.empty() ? at::empty({0}, type)
                          : at::from_blob(const_cast<Value*>(values.data()), {std::ssize(values)}, type);
}

template <typename Value>
at::Tensor copy_to(at::Device device, const std::vector<Value>& values) {
    const auto host = view_of(std::span(values));
    return host.to(device, host.scalar_type(), /*non_blocking=*/false, /*copy=*/true);
}

template <typename Value>
void add_to(std::span<Value> host, const at::Tensor& values) {
    view_of<Value>(host).add_(values.reshape({-1}).cpu());
}

} // namespace fcm
