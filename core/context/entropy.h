#pragma once

#include <cmath>

namespace fcm {

/// In bits, of the distribution that is in proportion to `weights`. Those that are not positive count for nothing.
double entropy_of(auto&& weights) {
    double total = 0;
    for (const double weight : weights) {
        total += weight > 0 ? weight : 0;
    }
    double entropy = 0;
    for (const double weight : weights) {
        entropy -= weight > 0 ? weight / total * std::log2(weight / total) : 0;
    }
    return entropy;
}

} // namespace fcm
