#pragma once

#include "core/trials/cohorts/cohort_rules.h"

// The share of a cohort that is still free of an outcome, over the days since each patient's index date.
namespace fcm {

struct SurvivalPoint {
    std::int32_t day = 0;
    double survival = 1;
    /// At 95%: of sampling for an exact curve, and of the noise for a noised one.
    double low = 1;
    double high = 1;
    std::int64_t at_risk = 0; ///< Since the point before
    std::int64_t outcomes = 0;
    std::int64_t lost = 0; ///< Followed no further, without the outcome
};

struct WeightedFollowUp {
    FollowUp followed;
    double weight = 1;
};

/// Kaplan and Meier's, with a point for each day on which anyone left it. The interval is Greenwood's, on the log-log
/// scale.
std::vector<SurvivalPoint> exact_curve(std::vector<WeightedFollowUp> patients);

/// A life table, from counts as TableCells has them, each with noise of that deviation. Nobody knows when within a
/// period its losses came, so the interval allows for its first day and its last. It then holds the exact curve.
/// The numbers at risk start from `followed`, so that they agree with the table.
std::vector<SurvivalPoint> noised_curve(std::span<const std::int32_t> period_ends, std::span<const double> counts,
                                        double deviation, std::int64_t followed);

} // namespace fcm
