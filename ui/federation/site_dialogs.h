#pragma once

#include "core/workflows/remote/offer_evidence.h"
#include "ui/shared/session.h"

// The privacy officer's decisions about studies from other computers.

namespace fcm::ui {

void ask_to_set_policy(Session& session, QWidget* parent);
void ask_to_pin(Session& session, QWidget* parent);
/// All that bears on the study, and while it is open, the choice to approve or decline.
void open_offer(Session& session, QWidget* parent, const OfferReview& review, const OfferEvidence& evidence);

} // namespace fcm::ui
