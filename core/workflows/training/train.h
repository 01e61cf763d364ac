#pragma once

#include "core/federation/local/run.h"
#include "core/federation/study/study_warnings.h"
#include "core/learning/features.h"
#include "core/workflows/opening/project.h"
#include "core/workspace/paid_results.h"

namespace fcm {

/// The study as this workspace takes it: of images if it holds nothing else, and with a backbone's folder in full.
Study settled_study(Workspace& workspace, Study study);

/// The same, with its backbone chosen and its trials described, as a run records it.
Study study_to_run(Workspace& workspace, Study study);

/// Its own, or the usual one if it names none.
std::string backbone_of(const Study& study);

struct CohortScope {
    std::optional<std::int64_t> last_import; ///< Later imports are left out
    std::string hospital;                    ///< Empty for all
    bool has_profiles = true;                ///< See CohortBuilder::leave_out_profiles

    [[nodiscard]] bool has(std::string_view name) const { return hospital.empty() || hospital == name; }
};

/// The features of the images, or of the notes, that are not opted out. A note's own decisions count, but not those on
/// every occurrence, nor adaptive masking: both are drawn from other patients.
Cohort build_cohort(Project& project, const Study& study, const Progress& progress = {}, const CohortScope& scope = {});

/// The same of notes, in given columns.
Cohort build_note_cohort(Project& project, const Study& study, ConceptFeatures columns, const Progress& progress,
                         const CohortScope& scope);

/// As forecast_precision, for a real run of the study on these records.
std::string forecast_for(const Study& study, const CohortSummary& cohort);

/// Enough of a summary for study_warnings, without reading any text.
CohortSummary summarise_cohort(Workspace& workspace, const Study& study = {});

struct Training {
    RunOptions options;
    /// Called before the run, if there is anything to say.
    std::function<void(const StudyWarning&)> warn;
    /// Called before a real run is charged, with forecast_for.
    std::function<void(const std::string&)> forecast;
    /// Otherwise a label that no note has stops a real run, lest a slip of the keys spend the budget. It is not part of
    /// the study, so that nothing which leaves this computer shows whether it was needed.
    bool allows_absent_labels = false;
};

struct SavedRun {
    std::int64_t key = 0;
    RunResult result;
};

/// Runs the study, and saves the run in the workspace. A real run is charged to the workspace's ledger, and ends
/// early if one of its patients opts out or is erased.
SavedRun train(Project& project, Study study, Training training);

/// Saves a run in the workspace, and returns its key.
std::int64_t keep_run(Workspace& workspace, const RunResult& run);

/// Enough for the run's result.
std::int64_t room_for_run(const Study& study, const ModelShape& shape, std::size_t sites);
std::int64_t keep_paid_run(ResultRoom& room, const RunResult& run, const Progress& progress = {});

RunResult open_run(Workspace& workspace, std::int64_t key);

} // namespace fcm
