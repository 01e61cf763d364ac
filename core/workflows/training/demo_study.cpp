#include "core/workflows/training/demo_study.h"

#include "core/workflows/training/train.h"

namespace fcm {

Study study_across_borders() {
    // The sites come in the order of their names, and the hub is near Munich.
    return {.labels = {"Chronic kidney disease"}, .links = "latency=100ms jitter=20ms; munich; tokyo", .epsilon = 3};
}

RunResult rehearse_across_borders(Project& project, const RunOptions& options) {
    const Study study = study_to_run(project.workspace(), study_across_borders());
    return run_study(build_cohort(project, study, options.progress), study, options);
}

TableQuestion question_across_borders() {
    return {
        {},
        {R"(has "heart failure")", R"(has "atrial fibrillation")", R"(has "type 2 diabetes mellitus")", "eGFR < 60"},
        TableGrouping::hospital};
}

} // namespace fcm
