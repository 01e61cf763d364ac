#pragma once

#include "core/federation/study/study.h"
#include "core/workflows/opening/project.h"

#include <nlohmann/json_fwd.hpp>

// The cross-border paper's experiment, and the comparison of strategies that the masking paper left undone. Every run
// is a rehearsal, so the figures are exact and for this computer only.

namespace fcm {

/// A mean over the folds.
struct FoldMean {
    double value = 0;
    std::optional<double> margin; ///< Of its 95% interval, by Student's t. One fold gives none.
};

/// Two sites at one ε. Scores are macro AUROCs.
struct PrivacyTrial {
    Mechanism privacy = Mechanism::patient;
    double epsilon = 0; ///< Infinite without privacy
    FoldMean federation;
    std::array<FoldMean, 2> alone;
    FoldMean gain; ///< Over the better of those, fold by fold
    FoldMean async;
    /// Over the links, until the folds' mean curve is within 0.01 of `federation`. None if it never is, or if that is
    /// no better than chance.
    std::optional<double> sync_seconds, async_seconds;
    std::int64_t bytes = 0; ///< Of one synchronous run, in both directions
};

/// One site for each hospital, at one ε.
struct StrategyTrial {
    double epsilon = 0;
    FoldMean fedavg, context_aware, gain;
};

struct Experiment {
    Study study; ///< Of the two sites
    int folds = 0;
    int repeats = 0;
    std::int64_t patients = 0;
    std::int64_t records = 0;
    std::int64_t raw_bytes = 0; ///< Of the images' files, or of the notes' text
    std::vector<PrivacyTrial> trials;
    /// The strategies need several hospitals. For a workspace with one, they are compared on the demo's notes.
    bool compares_on_demo = false;
    std::vector<StrategyTrial> strategies;
};

/// What the experiment takes from a user's study. It sets or varies the rest itself.
inline constexpr auto experiment_settings = std::to_array<std::string_view>(
    {"labels", "level", "features", "backbone", "tuning", "image-size", "sampling-rate", "device", "seed"});

/// The paper's two sites, links and rounds. Unless `chosen` names labels, they are its five findings where the
/// workspace has them, and otherwise the five commonest.
Study paper_study(Workspace& workspace, const Study& chosen);

struct ExperimentOptions {
    int folds = fold_count;
    Progress progress;
    /// Called at the start and after each trial, on the calling thread.
    std::function<void(const Experiment& so_far)> grew;
    int repeats = 1; ///< Of each fold, with other noise
};

/// `study` is from paper_study.
Experiment run_experiment(Project& project, const Study& study, const ExperimentOptions& options = {});

/// The cells of a table's row. The first is the mechanism's name, or for strategies ε.
std::vector<std::string> cells_of(const PrivacyTrial& trial);
std::vector<std::string> cells_of(const StrategyTrial& trial);
nlohmann::ordered_json experiment_json(const Experiment& experiment);

} // namespace fcm
