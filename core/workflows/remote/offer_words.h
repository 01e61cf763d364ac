#pragma once

#include "core/federation/remote/offer.h"
#include "core/federation/study/study_words.h"

namespace fcm {

/// What the offer asks of a site: the design of a study of training, a count's rules, or what a profile holds.
Facts offer_design(const Offer& offer);

} // namespace fcm
