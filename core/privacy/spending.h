#pragma once

#include "core/privacy/release.h"

// What all of a hospital's studies spend together, when each may be chosen in the light of the ones before.
//
// Gaussian costs add in μ², and stopping before a fixed cap on that total is as private as one Gaussian release at the
// cap (Smith and Thakurta 2022). Failure chances have a fixed cap of their own. Had they one cap between them, an
// attacker could watch the early studies, and then spend whichever served better.

namespace fcm {

/// Of a budget's δ: the cap on failure chances.
inline constexpr double failure_share = 0.02;
/// Of a study, a count or a profile that names none.
inline constexpr double default_delta = 1e-5;

struct EpsilonDelta {
    double epsilon = 0;
    double delta = 0;

    bool operator==(const EpsilonDelta&) const = default;
};

class Spending {
public:
    /// Adds `times` studies of that price.
    [[nodiscard]] Spending with(const Price& price, std::int64_t times = 1) const;

    /// The guarantee of all the studies together, at no more than `delta` if they allow that.
    [[nodiscard]] EpsilonDelta total(double delta) const;
    /// Whether one more study fits. Its own ε and δ must be within the budget too.
    [[nodiscard]] bool has_room(const Price& price, EpsilonDelta budget) const;
    /// How many more such studies fit, up to `most_counted`.
    [[nodiscard]] std::int64_t room_for(const Price& price, EpsilonDelta budget) const;
    /// The ε of the largest unsampled study that still fits, at the default δ.
    [[nodiscard]] double largest_study(EpsilonDelta budget) const;
    /// The largest share of patients that an attack on all the studies together can recognise.
    [[nodiscard]] double best_recall(double false_alarm_rate) const;

    static constexpr std::int64_t most_counted = 1'000'000;

private:
    /// None if the failure chances, or the prices that have no cost, leave no room within `delta`.
    [[nodiscard]] std::optional<EpsilonDelta> composed(double delta) const;
    [[nodiscard]] EpsilonDelta added() const;
    [[nodiscard]] bool fits(EpsilonDelta budget) const;

    EpsilonDelta without_cost_; ///< The sum of the prices that have no cost
    EpsilonDelta with_cost_;    ///< And of the others
    Cost cost_;
    std::int64_t studies_ = 0; ///< That have a cost
};

} // namespace fcm
