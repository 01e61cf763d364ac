#pragma once

#include "core/network/status.h"
#include "core/workflows/trials/feasibility.h"

// A count of candidates through the hub: the question, a site's answer, and the operator's reading of the answers.

namespace fcm {

/// Its question is the trial with its rules, so the sites need not have it. `question` is from question_study.
Offer draft_count(Project& project, TrialKey trial, Study question);

/// For the site's officer: the trial, and each rule that would run.
std::vector<std::pair<std::string, std::string>> count_facts(const Offer& offer);

/// The answers so far. One that is not in order counts as none.
Feasibility read_remote_count(const RunStatus& run);

/// The newest of the hub's runs that counts for the trial, unless it failed or the workspace has kept it.
std::optional<std::int64_t> count_to_follow(Workspace& workspace, const FederationStatus& status,
                                            std::string_view trial_name);

/// Keeps an ended count with the workspace's trial of that name, if there is one, and only once.
void keep_remote_count(Workspace& workspace, const RunStatus& run);

} // namespace fcm
