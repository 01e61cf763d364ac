#pragma once

#include "core/federation/run.h"
#include "core/workflows/project.h"

namespace fcm {

/// The features of the notes that are not opted out. A note's own decisions count, but not those on every occurrence,
/// nor adaptive masking: both are drawn from other patients.
Cohort build_cohort(Project& project, const Study& study, const Progress& progress = {});

/// Enough of a summary for study_warnings, without reading any text.
CohortSummary summarise_cohort(Workspace& workspace);

struct Training {
    RunOptions options;
    /// Called before the run, if there is anything to say.
    std::function<void(const StudyWarning&)> warn;
    /// Otherwise a label that no note has stops a real run, lest a slip of the keys spend the budget. It is not part of
    /// the study, so that nothing which leaves this computer shows whether it was needed.
    bool allows_absent_labels = false;
};

struct SavedRun {
    std::int64_t key = 0;
    RunResult result;
};

/// Runs the study, and saves the run in the workspace. A real run is charged to the workspace's ledger.
SavedRun train(Project& project, const Study& study, Training training);

RunResult open_run(Workspace& workspace, std::int64_t key);

} // namespace fcm
