#include "core/workspace/amount.h"

#include <charconv>
#include <cmath>

namespace fcm {
namespace {

constexpr int places = 30;
constexpr double least_infinite = 1e8;
constexpr __uint128_t infinite = __uint128_t{10'000'000'000'000'000'000ULL} * 10'000'000'000'000'000'000ULL;
constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

Amount::Amount(double value) {
    if (value >= least_infinite) {
        units_ = infinite;
        return;
    }
    // The shortest digits that give this double back: "2.5e-05".
    std::array<char, 32> buffer{};
    const std::string text(
        buffer.data(), std::to_chars(buffer.begin(), buffer.end(), std::abs(value), std::chars_format::scientific).ptr);
    int exponent = std::stoi(text.substr(text.find('e') + 1)) + places + 1;
    for (const char digit : text.substr(0, text.find('e'))) {
        if (digit != '.') {
            units_ = (units_ * 10) + static_cast<unsigned>(digit - '0');
            --exponent;
        }
    }
    for (; exponent > 0; --exponent) {
        units_ *= 10;
    }
    for (; exponent < 0; ++exponent) {
        units_ = (units_ + 9) / 10;
    }
}

Amount& Amount::operator+=(Amount other) {
    units_ = std::min(units_ + other.units_, infinite);
    return *this;
}

Amount Amount::less(Amount spent) const {
    Amount left = *this;
    left.units_ -= units_ == infinite ? 0 : std::min(units_, spent.units_);
    return left;
}

double Amount::value() const {
    if (units_ == infinite) {
        return infinity;
    }
    const auto text = fmt::format("{}e-{}", units_, places);
    double nearest = 0;
    std::from_chars(text.data(), text.data() + text.size(), nearest);
    return Amount(nearest) < *this ? std::nextafter(nearest, infinity) : nearest;
}

} // namespace fcm
