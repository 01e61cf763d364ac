#pragma once

#include "core/workflows/remote/offer_ledger.h"

namespace fcm {

/// The one noised answer to a profile or a count, as JSON. Asked again, it gives the same.
std::string answer_question(Project& project, const Offer& offer, OfferLedger& ledger, const Progress& progress);

} // namespace fcm
