#pragma once

#include "core/context/quality.h"
#include "core/federation/methods/tables.h"
#include "core/network/member/operator.h"
#include "core/workflows/training/train.h"

// An operator's work. The workspace need hold no notes: it gives the vocabulary, and keeps the results.

namespace fcm {

/// The study as a real run on other computers. Throws SettingError later, at launch, if it is not fit for that.
Offer draft_offer(Project& project, OfferKind kind, Study study);

/// Offers the draft to the sites named, or by default to all, and keeps it for reports. Returns the hub's number for
/// it.
std::int64_t launch_offer(Workspace& workspace, Operator& hub, Offer draft, const std::vector<std::string>& sites = {},
                          const RunLimits& limits = {});

/// Calls `seen` as the run goes on, with its result so far, and returns how it ended, without the model. While the
/// hub cannot be reached, it reports that as the stage, and tries again.
Operator::WatchedRun follow_run(Operator& hub, std::int64_t run,
                                const std::function<void(const Operator::WatchedRun&)>& seen,
                                const Progress& progress = {});

/// Folds its knowledge in, and saves it unless the run of that offer has been saved already. Returns its key.
std::int64_t keep_remote_run(Workspace& workspace, std::string_view hash, RunResult& run);

/// Saves an ended run, with its model, among the workspace's. A second time it gives the same saved run.
SavedRun fetch_remote_run(Workspace& workspace, Operator& hub, std::int64_t run);

/// A site's profile, as far as its noised sum shows it.
struct RemoteProfile {
    Party site;
    double time = 0;
    double patients = 0;        ///< All of them, with those that a run holds out
    double patients_margin = 0; ///< 95%
    QualityInputs features;
    QualityScores scores;
    double weight = 0;
};

/// The key of the run that fetch_remote_run saved for the offer with that hash, if it has.
std::optional<std::int64_t> fetched_run(Workspace& workspace, std::string_view hash);

/// Of the enrolled sites that have sent one.
std::vector<RemoteProfile> remote_profiles(const FederationStatus& status, double context_alpha);

} // namespace fcm
