#pragma once

#include "core/federation/local/scoring.h"
#include "core/workflows/training/train.h"

namespace fcm::test {

/// Of a run's model, on the patients that the workspace holds out. The run's own score has secret noise in it.
inline double exact_auroc(const std::filesystem::path& workspace, const RunResult& run) {
    Project project(workspace);
    const Cohort cohort = build_cohort(project, run.study);
    const auto labels = std::views::iota(0, static_cast<int>(run.labels.size())) | std::ranges::to<std::vector>();
    // A saved model has its knowledge folded in, unlike one that is still at the hub.
    Study plain = run.study;
    plain.knowledge = run.shape.hints > 0 ? plain.knowledge : KnowledgeUse::none;
    return ExactScorer(cohort.data(), plain, deal_patients(cohort.data(), run.study, labels), labels, "cpu")
        .macro(run.weights)
        .value();
}

} // namespace fcm::test
