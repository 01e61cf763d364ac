#include "core/learning/engine/gradient_book.h"

#include "core/learning/engine/products.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/linalg_vector_norm.h>

#include <cmath>

namespace fcm {
namespace {

/// Rounding can make a squared norm too small, and most of all a ghost norm whose terms cancel. This share of the
/// most that it could be is added to it.
constexpr double rounding_allowance = 1e-5;
/// Stands in for the square of a factor so small that squaring loses it, though its product with the other is large.
constexpr double underflow_allowance = 1e-30;

/// Short rows keep the rounding of each sum small.
at::Tensor row_squares(const at::Tensor& rows) { return at::linalg_vector_norm(rows, 2, -1).square_(); }

at::Tensor ghost_squares(const at::Tensor& left, const at::Tensor& right) {
    const auto left_gram = left.bmm(left.transpose(1, 2));
    const auto right_gram = right.bmm(right.transpose(1, 2));
    const auto lengths = [](const at::Tensor& gram) { return gram.diagonal(0, 1, 2).add(underflow_allowance).sqrt_(); };
    const auto most = lengths(left_gram).mul_(lengths(right_gram)).sum(1).square_();
    return left_gram.mul_(right_gram).flatten(1).sum(1).add_(most, rounding_allowance).clamp_min_(0);
}

at::Tensor place_of(const at::Tensor& sum, std::int64_t offset, std::int64_t rows, std::int64_t columns) {
    return sum.narrow(0, offset, rows * columns).view({rows, columns});
}

} // namespace

void PooledBook::add_rows(std::int64_t offset, const at::Tensor& rows) {
    place_of(sum_, offset, 1, rows.size(1)).add_(rows);
}

void PooledBook::add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right) {
    add_outer_products(place_of(sum_, offset, left.size(1), right.size(1)), left, right);
}

void PatientBook::add_rows(std::int64_t offset, const at::Tensor& rows) {
    formed_.push_back({offset, rows});
    squares_.push_back(row_squares(rows).unsqueeze(1));
}

void PatientBook::add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right) {
    const auto positions = left.size(0) / patients_;
    const auto lefts = left.view({patients_, positions, -1});
    const auto rights = right.view({patients_, positions, -1});
    if (positions * (left.size(1) + right.size(1)) < left.size(1) * right.size(1)) {
        factored_.push_back({offset, lefts, rights});
        squares_.push_back(ghost_squares(lefts, rights).unsqueeze(1));
    } else {
        const auto products = outer_products(lefts, rights);
        formed_.push_back({offset, products.flatten(1)});
        squares_.push_back(row_squares(products));
    }
}

bool PatientBook::add_clipped_to(const at::Tensor& sum, float clip) const {
    const auto norms = at::cat(squares_, 1).to(at::kDouble).sum(1).mul_(1 + rounding_allowance).sqrt_();
    if (!std::isfinite(norms.sum().item<double>())) {
        return false;
    }
    const auto factors = norms.clamp_min_(clip).reciprocal_().mul_(clip).to(at::kFloat);
    for (const auto& [offset, rows] : formed_) {
        sum.narrow(0, offset, rows.size(1)).addmv_(rows.t(), factors);
    }
    PooledBook pooled(sum);
    for (const auto& [offset, left, right] : factored_) {
        pooled.add_product(offset, left.mul(factors.view({-1, 1, 1})).flatten(0, 1), right.flatten(0, 1));
    }
    return true;
}

void add_clipped(const at::Tensor& sum, const at::Tensor& gradient, float clip) {
    constexpr std::int64_t row = 1024;
    const auto rows = gradient.numel() / row;
    const auto squared = row_squares(place_of(gradient, 0, rows, row)).sum(at::kDouble) +
                         gradient.slice(0, rows * row).square().sum(at::kDouble);
    if (const double norm = std::sqrt(squared.item<double>() * (1 + rounding_allowance)); std::isfinite(norm)) {
        sum.add_(gradient, clip / std::max<double>(clip, norm));
    }
}

} // namespace fcm
