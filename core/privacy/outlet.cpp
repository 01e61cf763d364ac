#include "core/privacy/outlet.h"

#include "core/base/error.h"
#include "core/privacy/rounded_gaussian.h"

#include <numeric>

namespace fcm {
namespace {

void require(bool holds, const char* fault) {
    if (!holds) {
        throw Error(fmt::format("Nothing was released: {}.", fault));
    }
}

/// Without privacy, the grid is as fine as the largest value allows.
GridValues without_noise(std::span<const double> values) {
    double largest = 1;
    for (const double value : values) {
        largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
    }
    GridValues exact{.grid = Clip::to(largest).grain, .cells = std::vector<std::int32_t>(values.size())};
    std::ranges::transform(values, exact.cells.begin(), [scale = 1 / exact.grid](double value) {
        return std::isfinite(value) ? static_cast<std::int32_t>(value * scale) : 0;
    });
    return exact;
}

} // namespace

std::vector<double> GridValues::values() const {
    std::vector<double> values(cells.size());
    std::ranges::transform(cells, values.begin(), [this](std::int32_t cell) { return cell * grid; });
    return values;
}

Released& Released::operator+=(const Released& later) {
    require(later->grid == values_.grid && later->cells.size() == values_.cells.size(), "two releases do not match");
    std::ranges::transform(values_.cells, later->cells, values_.cells.begin(), [](std::int64_t sum, std::int64_t cell) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(sum + cell, INT32_MIN, INT32_MAX));
    });
    return *this;
}

Outlet::Outlet(std::shared_ptr<Payment> payment)
    : payment_(std::move(payment)), releases_(payment_->releases()), made_(releases_.size()),
      noise_(NoiseSource::secret()) {}

Outlet::Outlet(std::vector<Release> releases, std::uint64_t seed, std::uint64_t stream)
    : releases_(std::move(releases)), made_(releases_.size()), noise_(NoiseSource::seeded(seed, stream)) {}

std::size_t Outlet::position_of(std::string_view name) const {
    const auto found = std::ranges::find(releases_, name, &Release::name);
    require(found != releases_.end(), "the study has no such release");
    return found - releases_.begin();
}

void Outlet::resume(Tally made) {
    require(made.size() == releases_.size(), "the study had other releases when it began");
    made_ = std::move(made);
}

std::vector<std::int64_t> Outlet::sample(std::int64_t patients, double rate) {
    std::vector<std::int64_t> sample(patients);
    std::iota(sample.begin(), sample.end(), 0);
    if (rate < 1) {
        std::vector<double> lots(patients);
        noise_.fill_uniform(lots);
        // A lot stands for an interval of 2⁻⁵³, and all of that must lie below the rate.
        std::erase_if(sample, [&](std::int64_t patient) { return lots[patient] + 0x1p-53 > rate; });
    }
    return sample;
}

Released Outlet::release(std::string_view name, const ExactSum& sum, const Mask& mask) {
    const std::size_t position = position_of(name);
    require(releases_[position].rate == 1, "its patients were not sampled");
    return pay_noise_and_round(position, sum, mask);
}

Released Outlet::release(std::string_view name, std::int64_t size, std::int64_t patients, const Summing& add,
                         const Mask& mask) {
    const std::size_t position = position_of(name);
    ExactSum sum(size, releases_[position].sensitivity);
    add(sample(patients, releases_[position].rate), sum);
    return pay_noise_and_round(position, sum, mask);
}

Released Outlet::pay_noise_and_round(std::size_t position, const ExactSum& sum, const Mask& mask) {
    const Release& release = releases_[position];
    require(made_[position] < release.count, "the study allows no more of this");
    require(release.noise == 0 || sum.clip().norm <= release.sensitivity, "its patients were not clipped enough");
    require(release.is_masked == static_cast<bool>(mask), "a secure sum needs its masks, and nothing else has any");

    if (payment_) {
        payment_->cover(position, made_[position] + 1);
    }
    ++made_[position];
    if (release.noise == 0) {
        return Released(without_noise(sum.values()));
    }
    GridValues noised{.grid = release.grid(), .cells = std::vector<std::int32_t>(sum.values().size())};
    draw_rounded_gaussian(sum.values(), 1 / noised.grid, noise_, noised.cells);
    if (mask) {
        noised.masked.assign(noised.cells.begin(), noised.cells.end());
        noised.cells = {};
        mask(noised.masked);
    }
    return Released(std::move(noised));
}

} // namespace fcm
