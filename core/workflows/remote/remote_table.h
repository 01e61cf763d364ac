#pragma once

#include "core/network/status.h"
#include "core/workflows/cohorts/describe.h"

// A cohort's table through the hub: the question, and the operator's reading of the answers.
namespace fcm {

/// None unless a site's answer, as the hub passes it on, is so many numbers.
std::optional<std::vector<double>> values_in_answer(const std::string& answer, std::size_t size);

/// `terms` are from question_study. Throws SettingError unless this workspace's vocabulary can read the rules.
Offer draft_table(Project& project, const TableQuestion& question, Study terms);

/// For a site's officer: each rule that would run.
std::vector<std::pair<std::string, std::string>> table_facts(const Offer& offer);

/// The answers so far. One that is not in order counts as none. `offer` is the one that this desk launched, so the hub
/// cannot change the question.
CohortTable read_remote_table(const Offer& offer, const RunStatus& run);
/// Throws Error if another desk launched the run.
Offer offer_of_run(Workspace& workspace, const RunStatus& run);

/// The newest table that this desk launched, unless it failed or the workspace has kept it.
std::optional<std::int64_t> table_to_follow(Workspace& workspace, const FederationStatus& status);
/// Keeps an ended table in the workspace, only once, and returns it.
CohortTable keep_remote_table(Workspace& workspace, const RunStatus& run);

} // namespace fcm
