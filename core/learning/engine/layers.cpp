#include "core/learning/engine/layers.h"

#include "core/learning/engine/cpu_loops.h"
#include "core/learning/engine/products.h"

#include <ATen/ops/addcmul.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/threshold_backward.h>

namespace fcm {
namespace {

constexpr double norm_epsilon = 1e-5;

at::Tensor as_rows(const at::Tensor& activations) { return activations.reshape({-1, activations.size(-1)}); }

/// Activations may be some of the channels of a larger tensor.
template <typename Number>
Strided<Number> strided(const at::Tensor& activations) {
    return {activations.data_ptr<float>(), activations.view({-1, activations.size(-1)}).stride(0)};
}

Rectifier rectifier_of(const Norm& norm) {
    return {norm.scale.const_data_ptr<float>(), norm.shift.const_data_ptr<float>(), norm.scale.numel()};
}

/// Each patient's sums of the error, and of the error times the input.
void book_sums(const Norm& norm, const at::Tensor& errors, const at::Tensor& products, GradientBook& book) {
    book.add(norm.offset, at::cat({products.addcmul_(errors, norm.mean, -1).mul_(norm.inverse_deviation), errors}, 1));
}

/// A DenseNet's 3×3 convolutions have far fewer outputs than inputs, so it is the outputs that are copied nine times.
bool is_scattered(const std::string& name) { return name.starts_with("features.") && name.ends_with(".conv2.weight"); }

std::int64_t offset_of(const Parts& parts, const std::string& name) {
    const auto found = parts.offsets.find(name);
    return found == parts.offsets.end() ? 0 : found->second;
}

} // namespace

at::Tensor Norm::operator()(const at::Tensor& input) const { return at::addcmul(shift, input, scale); }

void Norm::book(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const {
    const auto channels = error.size(3);
    const auto summed = [&](const at::Tensor& all) { return all.reshape({1, -1, channels}).sum(1); };
    book_sums(*this, summed(error), summed(error.mul(input)), book);
}

at::Tensor Norm::rectified(const at::Tensor& input) const {
    if (!has_cpu_path(input)) {
        return (*this)(input).relu_();
    }
    const auto output = input.new_empty(input.sizes());
    rectify(rectifier_of(*this), strided<const float>(input), input.numel() / input.size(3),
            output.mutable_data_ptr<float>());
    return output;
}

void Norm::reverse_rectified(const at::Tensor& input, const at::Tensor& error, GradientBook& book,
                             const at::Tensor& input_error) const {
    if (!has_cpu_path(input)) {
        this->book(input, mask(error, rectified(input)), book);
        input_error.addcmul_(error, scale);
        return;
    }
    const auto channels = input.size(3);
    const auto sums = input.new_zeros({2, 1, channels});
    const auto packed = error.contiguous();
    const auto sum = strided<float>(sums);
    reverse_rectifier(rectifier_of(*this), strided<const float>(input), input.numel() / channels,
                      packed.const_data_ptr<float>(), strided<float>(input_error), sum.row(0), sum.row(1));
    book_sums(*this, sums[0], sums[1], book);
}

at::Tensor Norm::reverse_rectified(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const {
    const auto input_error = input.new_zeros(input.sizes());
    reverse_rectified(input, error, book, input_error);
    return input_error;
}

at::Tensor Map::operator()(const at::Tensor& input) const {
    return product(as_rows(input), matrix.t()).view({input.size(0), input.size(1), input.size(2), -1});
}

void Map::book(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const {
    book.add_product(offset, as_rows(error).contiguous(), as_rows(input).contiguous());
}

at::Tensor Map::reverse(const at::Tensor& input, const at::Tensor& error, GradientBook& book) const {
    this->book(input, error, book);
    return product(as_rows(error), matrix).view(input.sizes());
}

at::Tensor mask(at::Tensor error, const at::Tensor& rectified) {
    at::threshold_backward_out(error, error, rectified, 0);
    return error;
}

at::Tensor patches(const at::Tensor& input, std::int64_t side, std::int64_t stride) {
    if (has_cpu_path(input)) {
        const Windows windows{input.size(1), input.size(2), input.size(3), side, stride};
        const auto output = input.new_empty({input.size(0), windows.along(windows.height), windows.along(windows.width),
                                             side * side * windows.channels});
        for (std::int64_t image = 0; image < input.size(0); ++image) {
            copy_windows(windows, strided<const float>(input[image]), output[image].mutable_data_ptr<float>());
        }
        return output;
    }
    const auto border = side / 2;
    return at::constant_pad_nd(input, {0, 0, border, border, border, border})
        .unfold(1, side, stride)
        .unfold(2, side, stride)
        .permute({0, 1, 2, 4, 5, 3})
        .flatten(3);
}

at::Tensor scatter(const at::Tensor& shares, std::int64_t stride, at::Tensor output) {
    const auto channels = output.size(3);
    output.zero_();
    if (has_cpu_path(shares)) {
        const auto packed = shares.contiguous();
        for (std::int64_t image = 0; image < output.size(0); ++image) {
            add_windows({output.size(1), output.size(2), channels, 3, stride}, packed[image].const_data_ptr<float>(),
                        strided<float>(output[image]));
        }
        return output;
    }
    for (std::int64_t place = 0; place < 9; ++place) {
        auto from = shares.narrow(3, place * channels, channels);
        auto to = output;
        for (const auto& [axis, step] : {std::pair(1, place / 3), {2, place % 3}}) {
            // Position p gives to p · stride + step − 1, where that is inside the image.
            const std::int64_t first = step == 0 ? 1 : 0;
            to = to.slice(axis, (first * stride) + step - 1, std::nullopt, stride);
            const auto count = std::min(to.size(axis), from.size(axis) - first);
            to = to.narrow(axis, 0, count);
            from = from.narrow(axis, first, count);
        }
        to.add_(from);
    }
    return output;
}

Norm Parts::norm(const std::string& name) const {
    const auto& mean = tensors.at(name + ".running_mean");
    const auto inverse_deviation = tensors.at(name + ".running_var").add(norm_epsilon).rsqrt_();
    const auto scale = tensors.at(name + ".weight").mul(inverse_deviation);
    return {scale, tensors.at(name + ".bias").addcmul(mean, scale, -1), mean, inverse_deviation,
            offset_of(*this, name + ".weight")};
}

Map Parts::map(const std::string& name) const {
    const auto key = name + ".weight";
    const auto& kernel = tensors.at(key);
    return {is_scattered(key) ? kernel.flip({2, 3}).permute({2, 3, 0, 1}).flatten(0, 2)
                              : kernel.permute({0, 2, 3, 1}).flatten(1),
            offset_of(*this, key)};
}

void restore_layout(std::span<const TensorPlace> places, const at::Tensor& gradient) {
    for (const TensorPlace& place : places) {
        if (const auto& shape = place.shape; shape.size() == 4 && shape[2] > 1) {
            const auto flat = gradient.narrow(0, place.offset, place.size());
            flat.view(shape).copy_(is_scattered(place.name)
                                       ? flat.view({3, 3, shape[0], shape[1]}).flip({0, 1}).permute({2, 3, 0, 1})
                                       : channels_first(flat.view({shape[0], shape[2], shape[3], shape[1]}).clone()));
        }
    }
}

} // namespace fcm
