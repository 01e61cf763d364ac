#pragma once

#include "core/network/status.h"
#include "core/workflows/models/evaluate_model.h"

// A study that only evaluates: a saved run's model, at sites that did not train it.

namespace fcm {

/// `terms` give its ε and its credentials. Throws Error unless ε covers the run, since its model leaves this computer.
Offer draft_evaluation(const RunResult& run, const Study& terms);

/// Those `named`, or else all, that did not train. Throws Error if a named one did, or if none is left.
std::vector<std::string> sites_to_evaluate(const RunResult& run, const FederationStatus& status,
                                           const std::vector<std::string>& named);

/// The answers so far, together and by site. Throws Error if there is none, or if another desk launched it.
ModelEvidence read_remote_evaluation(Workspace& workspace, const RunStatus& run, double threshold);

} // namespace fcm
