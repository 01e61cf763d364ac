#pragma once

#include "core/base/progress.h"
#include "core/federation/cohort.h"
#include "core/learning/auroc.h"

#include <limits>

// What privacy costs, by rehearsal. The figures are exact, so for this computer only.

namespace fcm {

struct SweepPoint {
    int level = 0;
    double epsilon = 0;         ///< Infinite for no privacy
    std::optional<Auroc> auroc; ///< Macro

    bool operator==(const SweepPoint&) const = default;
};

struct SweepOptions {
    std::vector<double> epsilons{0.5, 1, 2, 4, 8, std::numeric_limits<double>::infinity()};
    Progress progress;
    /// As each result arrives, on the calling thread.
    std::function<void(const SweepPoint&)> measured;
};

/// Rehearses the study at each ε on each cohort. Give one cohort for each masking level of interest.
std::vector<SweepPoint> sweep(std::span<const Cohort> cohorts, const Study& study, const SweepOptions& options = {});

/// Of the points whose AUROC reaches `target`, the one with the least ε and then the highest level.
std::optional<SweepPoint> most_private(std::span<const SweepPoint> points, double target);

} // namespace fcm
