#include "core/federation/sweep.h"

#include "core/federation/cohort_data.h"
#include "core/federation/local/run.h"
#include "core/federation/local/scoring.h"

#include <cmath>

namespace fcm {

std::vector<SweepPoint> sweep(std::span<const Cohort> cohorts, const Study& study, const SweepOptions& options) {
    const auto total = static_cast<double>(cohorts.size() * options.epsilons.size());
    std::vector<SweepPoint> points;
    for (const Cohort& cohort : cohorts) {
        LoadedSites loaded;
        for (const double epsilon : options.epsilons) {
            options.progress.report("Rehearsing", static_cast<double>(points.size()) / total);
            Study trial = study;
            trial.real = false;
            trial.level = cohort.data().study.level;
            if (std::isinf(epsilon)) {
                trial = without_privacy(trial);
            } else {
                trial.epsilon = epsilon;
                trial.privacy = study.privacy == Mechanism::none ? Mechanism::patient : study.privacy;
            }
            const RunResult run =
                run_study(cohort, trial,
                          {.progress = options.progress.quiet(), .detail = RunDetail::only_scores, .loaded = &loaded});
            points.push_back({trial.level, epsilon, run.scores().macro});
            if (options.measured) {
                options.measured(points.back());
            }
        }
    }
    return points;
}

std::optional<SweepPoint> most_private(std::span<const SweepPoint> points, double target) {
    auto reaching =
        points | std::views::filter([&](auto& point) { return point.auroc && point.auroc->value >= target; });
    const auto best =
        std::ranges::min_element(reaching, {}, [](auto& point) { return std::pair(point.epsilon, -point.level); });
    return best == reaching.end() ? std::nullopt : std::optional(*best);
}

} // namespace fcm
