#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

// A sum over patients that has no rounding error. A floating-point sum can move by far more than one patient's part
// when that patient is added, since every later term is then rounded differently. Here each part is a whole number of
// grains, and doubles add those exactly, in any order and on any device.
//
// The engine includes this, so it needs the standard library alone.

namespace fcm {

/// A sum of this many parts still has fewer than 2⁵³ grains.
inline constexpr std::int64_t most_patients_in_a_sum = 4'000'000;

/// What one patient may add.
struct Clip {
    /// An infinite `norm` clips nothing, and has no grain.
    static Clip to(double norm) {
        return {norm, std::isinf(norm) ? 0 : std::ldexp(1.0, std::ilogb(norm) + 1 - grain_bits)};
    }
    /// For a patient who has only a share of the norm.
    [[nodiscard]] Clip times(double share) const { return {norm * share, grain}; }
    [[nodiscard]] bool clips() const { return grain > 0; }

    double norm = 0;  ///< The part's greatest Euclidean length
    double grain = 0; ///< A power of two, of which each of its values is a multiple

    static constexpr int grain_bits = 30;
};

/// Adds one patient's part, clipped, and with each value cut towards zero to whole grains. A part that is not finite
/// adds nothing.
template <typename Number>
[[gnu::always_inline]] inline void add_clipped(std::span<const Number> part, Clip clip, std::span<double> sum) {
    if (!clip.clips()) {
        for (std::size_t i = 0; i < part.size(); ++i) {
            sum[i] += part[i];
        }
        return;
    }
    // Separate totals let the loop vectorise.
    constexpr std::size_t lanes = 16;
    std::array<double, lanes> squares{};
    std::size_t done = 0;
    for (; done + lanes <= part.size(); done += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            squares[lane] += double{part[done + lane]} * part[done + lane];
        }
    }
    double squared = std::ranges::fold_left(squares, 0.0, [](double total, double lane) { return total + lane; });
    for (; done < part.size(); ++done) {
        squared += double{part[done]} * part[done];
    }
    if (!std::isfinite(squared)) {
        return;
    }
    const double grains = clip.norm / std::max(clip.norm, std::sqrt(squared)) / clip.grain;
    for (std::size_t i = 0; i < part.size(); ++i) {
        sum[i] += static_cast<std::int32_t>(part[i] * grains) * clip.grain;
    }
}

class ExactSum {
public:
    /// `norm` is the most that one patient may add.
    ExactSum(std::int64_t size, double norm) : clip_(Clip::to(norm)), values_(size) {}

    /// A person whose records are in several parts has only a `share` of each.
    void add(std::span<const double> part, double share = 1) {
        if (share == 1) {
            add_clipped(part, clip_, values_);
            return;
        }
        std::vector<double> scaled(part.size());
        std::ranges::transform(part, scaled.begin(), [share](double value) { return value * share; });
        add_clipped<double>(scaled, clip_.times(share), values_);
    }

    [[nodiscard]] Clip clip() const { return clip_; }
    [[nodiscard]] std::span<const double> values() const { return values_; }
    /// For a learner, which keeps to clip() by itself.
    [[nodiscard]] std::span<double> values() { return values_; }

private:
    Clip clip_;
    std::vector<double> values_;
};

} // namespace fcm
