#include "core/learning/engine/gradient_book.h"

#include "core/learning/engine/cpu_loops.h"
#include "core/learning/engine/products.h"

namespace fcm {

void GradientBook::add(std::int64_t offset, const at::Tensor& values) {
    gradient_.narrow(0, offset, values.numel()).add_(values.flatten());
}

void GradientBook::add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right) {
    const auto place = gradient_.narrow(0, offset, left.size(1) * right.size(1));
    add_outer_products(place.view({left.size(1), right.size(1)}), left, right);
}

void GradientBook::add_clipped_to(const at::Tensor& sum, Clip clip) const {
    if (has_cpu_path(sum)) {
        const auto size = static_cast<std::size_t>(sum.numel());
        add_clipped_gradient({gradient_.const_data_ptr<float>(), size}, clip, {sum.mutable_data_ptr<double>(), size});
        return;
    }
    const auto part = gradient_.to(at::kDouble);
    // The norm stays on the device, so the next patient's work is queued without a wait.
    const auto norm = part.dot(part).sqrt_();
    const auto grains = norm.clamp_min(clip.norm).reciprocal_().mul_(clip.norm / clip.grain);
    sum.add_(part.mul_(grains).trunc_().masked_fill_(norm.isfinite().logical_not_(), 0), clip.grain);
}

} // namespace fcm
