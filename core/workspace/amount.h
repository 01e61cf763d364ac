#pragma once

#include <compare>

namespace fcm {

/// An ε or a δ as the decimal number that was typed, to 30 places, so that sums are exact: ten times 1e-5 is 1e-4,
/// which it is not in floating point. Anything finer rounds up, and anything from 1e8 is infinite.
class Amount {
public:
    Amount() = default;
    /// `value` must not be negative or NaN.
    explicit Amount(double value);

    Amount& operator+=(Amount other);
    friend Amount operator+(Amount left, Amount right) { return left += right; }
    /// What is left of this once `spent` is taken, and never below 0.
    [[nodiscard]] Amount less(Amount spent) const;
    /// The nearest number that is not below it.
    [[nodiscard]] double value() const;

    auto operator<=>(const Amount&) const = default;

private:
    __uint128_t units_ = 0;
};

} // namespace fcm
