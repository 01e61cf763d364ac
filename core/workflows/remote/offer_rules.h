#pragma once

#include "core/federation/remote/offer.h"
#include "core/vocabulary/vocabulary.h"

// The rules that an offer would run: a count's, a table's, or those that choose a study's cohort. Nothing here owes
// anything to any patient.
namespace fcm {

/// Why a site with this vocabulary cannot run them, if so.
std::vector<std::string> rule_mismatches(const Offer& offer, const Vocabulary& vocabulary);

/// What they ask about that is not among the `topics`, nor beneath one of them. Only for an offer without mismatches.
std::vector<std::string> off_topic(const Offer& offer, const std::vector<std::string>& topics,
                                   const Vocabulary& vocabulary);

} // namespace fcm
