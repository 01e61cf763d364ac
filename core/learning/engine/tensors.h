#pragma once

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>

#include <span>

namespace fcm {

/// Sites, micro-batches and notes already run side by side, which is quicker than threads within each operation.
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

/// A copy that does not wait for the device's earlier work. `host` may be freed at once.
inline at::Tensor send_to(at::Device device, const at::Tensor& host) {
    return device.is_cpu() ? host : host.pin_memory().to(device, /*non_blocking=*/true);
}

template <typename Value>
at::Tensor copy_to(at::Device device, const std::vector<Value>& values) {
    const auto host = view_of(std::span(values));
    return device.is_cpu() ? host.clone() : send_to(device, host);
}

/// Several lists in one copy.
template <typename Value, typename... Others>
auto copy_all_to(at::Device device, const std::vector<Value>& first, const Others&... others) {
    const auto all = at::cat({view_of(std::span(first)), view_of(std::span(others))...});
    return send_to(device, all).split_with_sizes({std::ssize(first), std::ssize(others)...});
}

template <typename Value>
void add_to(std::span<Value> host, const at::Tensor& values) {
    view_of<Value>(host).add_(values.reshape({-1}).cpu());
}

} // namespace fcm
