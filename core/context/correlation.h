#pragma once

#include "core/context/profile.h"

namespace fcm {

enum class CorrelationMethod : std::uint8_t { pearson, spearman };

/// Why a feature has no correlations.
enum class Undefined : std::uint8_t { no, constant, missing, too_few_groups };

/// The reason in a user's words; empty for Undefined::no.
std::string_view describe(Undefined reason);

inline constexpr std::size_t fewest_correlated_groups = 3;

/// How features vary together across groups.
struct Correlation {
    std::vector<std::size_t> features;                      ///< Positions in context_features()
    std::vector<Undefined> undefined;                       ///< By row
    std::vector<std::vector<std::optional<double>>> matrix; ///< Empty where the row or the column is undefined
    /// smallest_significant_r for this many groups.
    std::optional<double> smallest_significant;
};

/// Correlates every feature but the breakdowns.
Correlation correlate(std::span<const HospitalProfile> groups, CorrelationMethod method = CorrelationMethod::pearson);

/// The smallest |r| that chance reaches no more than one time in twenty, for one pair of features chosen beforehand.
/// Empty when the groups are too few for any.
std::optional<double> smallest_significant_r(std::size_t groups, CorrelationMethod method);

} // namespace fcm
