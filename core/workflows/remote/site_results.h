#pragma once

#include "core/federation/remote/offer.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// Saves the result of a run that this site trained in, once. The study and its ε are the offer's, whatever the sender
/// says. Throws Error if `saved` is not a result of that offer.
void keep_site_result(Workspace& workspace, const Offer& offer, std::string_view saved);

} // namespace fcm
