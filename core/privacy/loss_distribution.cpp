#include "core/privacy/loss_distribution.h"

#include "core/privacy/normal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

// Outputs are measured in deviations of the noise. Without the patient an output z is N(0, 1). With the patient it is
// N(1 / noise, 1) if they were sampled, and N(0, 1) if not. The removal loss rises with z.

namespace fcm {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double underflow = std::numeric_limits<double>::min();

double loss_at(const GaussianReleases& release, double z) {
    const double unsampled = (z - 0.5 / release.noise) / release.noise;
    const double in = std::log(release.rate) + unsampled;
    const double out = std::log1p(-release.rate);
    return std::max(in, out) + std::log1p(std::exp(-std::abs(in - out)));
}

/// A probability, and a bound on its round-off.
struct Chance {
    double value;
    double error;
};

/// A point on a standard normal. Keeping the smaller tail keeps differences accurate on both sides.
struct Cut {
    explicit Cut(double z)
        : positive(z > 0), tail(normal_tail(std::abs(z))),
          error(tail > 0 ? tail * unit_roundoff * (16 + 4 * z * z) + underflow : underflow) {}

    bool positive;
    double tail;
    double error;
};

Chance between(const Cut& low, const Cut& high) {
    const double error = low.error + high.error;
    if (low.positive == high.positive) {
        return {std::abs(low.tail - high.tail), error};
    }
    return {1 - low.tail - high.tail, error + 4 * unit_roundoff};
}

/// Shares the chance of a loss in one cell between the cell's ends, so that its chance under the neighbouring data
/// set is kept as well. Whatever round-off leaves in doubt goes to the upper end.
void share_cell(LossDistribution& losses, std::size_t cell, Chance own, Chance neighbour, double gap) {
    constexpr double largest_exponent = 700;
    const double mass = own.value + own.error;
    const double ratio = std::exp(std::min(losses.loss(cell), largest_exponent)) * (1 - losses.drift);
    const double if_all_low = std::max(0.0, neighbour.value - neighbour.error) * ratio;
    const double upper = std::clamp((mass - if_all_low) / gap, 0.0, mass);
    losses.masses[cell] += mass - upper;
    losses.masses[cell + 1] += upper;
}

} // namespace

double LossDistribution::mean() const {
    double sum = 0;
    for (std::size_t i = 0; i < masses.size(); ++i) {
        sum += masses[i] * loss(i);
    }
    return sum;
}

double LossDistribution::log_moment(double tilt) const {
    // One table of exponentials serves every block, which leaves a dot product.
    constexpr std::size_t block = 64;
    std::array<double, block> growth{};
    for (std::size_t i = 0; i < block; ++i) {
        growth[i] = std::exp(tilt * step * static_cast<double>(i));
    }
    double log_scale = -infinity;
    double sum = 0;
    for (std::size_t start = 0; start < masses.size(); start += block) {
        const auto part = std::span(masses).subspan(start, std::min(block, masses.size() - start));
        const double weight = std::transform_reduce(part.begin(), part.end(), growth.begin(), underflow);
        const double log_term = std::log(weight) + tilt * loss(start);
        if (log_term > log_scale) {
            sum = sum * std::exp(log_scale - log_term) + 1;
            log_scale = log_term;
        } else {
            sum += std::exp(log_term - log_scale);
        }
    }
    const auto size = static_cast<double>(masses.size());
    const double reach = tilt * step * (std::abs(static_cast<double>(first)) + size + block);
    return log_scale + std::log(sum) + 8 * unit_roundoff * (block + size / block + reach);
}

LossRange loss_range(const GaussianReleases& release, double tail) {
    const auto deviations = [](double chance) { return std::sqrt(-2 * std::log(std::min(chance, 0.5))); };
    const double high = std::max(deviations(tail), 1 / release.noise + deviations(tail / release.rate));
    return {loss_at(release, -deviations(tail)), loss_at(release, high)};
}

double loss_variance(const GaussianReleases& release) {
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int quarters = -28; quarters <= 28; ++quarters) {
        const double z = quarters / 4.0;
        for (const bool sampled : {false, true}) {
            const double weight = std::exp(-z * z / 2) * (sampled ? release.rate : 1 - release.rate);
            const double loss = loss_at(release, sampled ? z + 1 / release.noise : z);
            total += weight;
            sum += weight * loss;
            squares += weight * loss * loss;
        }
    }
    return std::max(0.0, squares / total - (sum / total) * (sum / total));
}

LossDirections discretise(const GaussianReleases& release, double step, double tail) {
    const auto [low, high] = loss_range(release, tail);
    const auto first = static_cast<std::int64_t>(std::floor(low / step)) - 1;
    const auto last = static_cast<std::int64_t>(std::ceil(high / step)) + 1;
    const auto cells = static_cast<std::size_t>(last - first);
    const double shift = 1 / release.noise;
    const double log_in = std::log(release.rate);
    const double log_out = std::log1p(-release.rate);
    const double drift = 16 * unit_roundoff * (1 + std::max(-low, high) + 2 * step - log_in + shift * shift);

    LossDistribution removal{step, first, std::vector<double>(cells + 1), 0, drift, release.count};
    LossDistribution addition = removal;
    addition.first = -last;

    const auto output_at = [&](double loss) {
        if (loss <= log_out) {
            return -infinity;
        }
        return (loss + std::log(-std::expm1(log_out - loss)) - log_in) * release.noise + shift / 2;
    };
    double z = -infinity;
    Cut unsampled(z);
    Cut sampled(z);
    // The chances, with and without the patient, of an output between the previous cut and `next`.
    const auto advance = [&](double next) {
        z = std::max(z, next);
        const Cut unsampled_start = std::exchange(unsampled, Cut(z));
        const Cut sampled_start = std::exchange(sampled, Cut(z - shift));
        const Chance out = between(unsampled_start, unsampled);
        const Chance in = between(sampled_start, sampled);
        const double with = (1 - release.rate) * out.value + release.rate * in.value;
        const double error = (1 - release.rate) * out.error + release.rate * in.error + 8 * unit_roundoff * with;
        return std::pair{Chance{with, error}, out};
    };

    const auto [with_below, without_below] = advance(output_at(removal.loss(0)));
    removal.masses.front() = with_below.value + with_below.error;
    addition.infinite_mass = without_below.value + without_below.error;
    const double gap = -std::expm1(-step) * (1 - 8 * unit_roundoff);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const auto [with, without] = advance(output_at(removal.loss(cell + 1)));
        share_cell(removal, cell, with, without, gap);
        share_cell(addition, cells - 1 - cell, without, with, gap);
    }
    const auto [with_above, without_above] = advance(infinity);
    removal.infinite_mass = with_above.value + with_above.error;
    addition.masses.front() += without_above.value + without_above.error;
    return {std::move(removal), std::move(addition)};
}

} // namespace fcm
