#pragma once

#include "core/privacy/exact_sum.h"
#include "core/privacy/noise.h"
#include "core/privacy/payment.h"

#include <functional>

// The one way out of a hospital. Outlet::release alone can make a Released, and a message can hold nothing else.

namespace fcm {

/// Whole numbers on a grid.
struct GridValues {
    double grid = 0;
    std::vector<std::int32_t> cells;
    std::vector<std::uint64_t> masked; ///< In place of `cells`: each plus its mask, modulo 2⁶⁴

    [[nodiscard]] std::vector<double> values() const;

    bool operator==(const GridValues&) const = default;
};

/// Values that have been paid for, noised and rounded.
class Released {
public:
    const GridValues& operator*() const { return values_; }
    const GridValues* operator->() const { return &values_; }

    /// Adds a later release of the same kind, so that several steps can leave as one.
    Released& operator+=(const Released& later);

private:
    friend class Outlet;
    explicit Released(GridValues values) : values_(std::move(values)) {}

    GridValues values_;
};

/// One site's releases. It makes none that is not on its list, and none more often than that allows.
class Outlet {
public:
    /// Adds to each word a mask that only other sites' masks can cancel.
    using Mask = std::function<void(std::span<std::uint64_t>)>;
    /// Adds the patients at these positions to the sum.
    using Summing = std::function<void(std::span<const std::int64_t> sample, ExactSum&)>;

    /// For a real study. Its noise is secret, and it makes the payment before its first release.
    explicit Outlet(std::shared_ptr<Payment> payment);
    /// For a rehearsal, which stays on this computer.
    Outlet(std::vector<Release> releases, std::uint64_t seed, std::uint64_t stream);

    [[nodiscard]] bool is_real() const { return payment_ != nullptr; }

    /// Of a sum over all the patients, which must be clipped to the release's sensitivity or less.
    Released release(std::string_view name, const ExactSum& sum, const Mask& mask = {});
    /// Of a sum of `size` values over a secret sample of so many `patients`, drawn at the release's rate.
    Released release(std::string_view name, std::int64_t size, std::int64_t patients, const Summing& add,
                     const Mask& mask = {});

    /// Positions in rising order, each with a chance of at most `rate`.
    std::vector<std::int64_t> sample(std::int64_t patients, double rate);

    [[nodiscard]] const Tally& tally() const { return made_; }
    /// Takes up a study where an earlier process left it.
    void resume(Tally made);

private:
    [[nodiscard]] std::size_t position_of(std::string_view name) const;
    Released pay_noise_and_round(std::size_t position, const ExactSum& sum, const Mask& mask);

    std::shared_ptr<Payment> payment_;
    std::vector<Release> releases_;
    Tally made_;
    NoiseSource noise_;
};

} // namespace fcm
