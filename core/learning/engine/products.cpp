#include "core/learning/engine/products.h"

#include "core/learning/engine/cpu_loops.h"

#include <ATen/Context.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/stack.h>

namespace fcm {
namespace {

/// Below this many multiplications, a call to oneDNN costs more than it saves.
constexpr std::int64_t least_work = 100'000;

bool suits_onednn(const at::Tensor& left, std::int64_t columns) {
    return has_cpu_path(left) && left.numel() * columns >= least_work;
}

at::Tensor transposed_copy(const at::Tensor& matrix) {
    const auto result = matrix.new_empty({matrix.size(1), matrix.size(0)});
    transpose({matrix.const_data_ptr<float>(), matrix.stride(0)}, matrix.size(0), matrix.size(1),
              result.mutable_data_ptr<float>());
    return result;
}

} // namespace

bool has_cpu_path(const at::Tensor& tensor) {
    return tensor.is_cpu() && at::hasMKLDNN() && at::globalContext().userEnabledMkldnn();
}

at::Tensor product(const at::Tensor& left, const at::Tensor& right) {
    if (!suits_onednn(left, right.size(1))) {
        return left.mm(right);
    }
    // mm() goes to MKL, which takes twice as long on AMD's processors. This is the operator that torch.compile uses.
    static const auto linear = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    const bool is_transposed = left.stride(0) == 1 && left.stride(1) > 1;
    c10::Stack stack{is_transposed ? transposed_copy(left.t()) : left, right.t(), c10::IValue(), "none",
                     c10::List<std::optional<at::Scalar>>(),           ""};
    linear.callBoxed(stack);
    return std::move(stack.front()).toTensor();
}

void add_outer_products(const at::Tensor& sum, const at::Tensor& left, const at::Tensor& right) {
    if (suits_onednn(left, right.size(1))) {
        sum.add_(product(left.t(), right));
    } else {
        sum.addmm_(left.t(), right);
    }
}

} // namespace fcm
