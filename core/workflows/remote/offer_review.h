#pragma once

#include "core/federation/remote/offer.h"
#include "core/federation/study/privacy_plan.h"
#include "core/workflows/opening/project.h"
#include "core/workspace/site_policy.h"

#include <nlohmann/json_fwd.hpp>

// Whether a hospital takes part in a study from another computer.

namespace fcm {

/// It follows from the offer, the policy and the ledger, never from a note. Every sentence but `budget_fault` and the
/// decision's may leave.
struct OfferReview {
    Offer offer;
    Charge charge;
    PrivacyPlan plan;
    ChargeId charge_id = 0;
    std::optional<Price> paid; ///< What the ledger has for it, once it is charged
    Account account;
    SignedRuling decision;

    std::vector<std::string> mismatches; ///< Nothing can make the study run here
    std::vector<std::string> objections; ///< Beyond the policy, unless the officer approves
    std::vector<std::string> unpinned;   ///< Sites of a secure sum whose fingerprints the officer has yet to enter
    std::string budget_fault;

    // Only in a list.
    std::string time;
    bool is_open = true;
    std::int64_t steps = 0;
    std::int64_t replies = 0;
    std::string self; ///< The site's name in the offer

    [[nodiscard]] bool is_charged() const { return paid.has_value(); }
    [[nodiscard]] Price price() const { return paid.value_or(charge.price); }
    [[nodiscard]] OfferResponse response() const;
    /// For the officer: "Needs approval", "Running"...
    [[nodiscard]] std::string standing() const;
    /// For the officer: all that stands in the way.
    [[nodiscard]] std::vector<std::string> remarks() const;
};

/// `self` is the site's name in the offer.
OfferReview review_offer(Project& project, const Offer& offer, std::string_view self);

/// The open ones, and then those that the site has taken part in. With the start of a `hash`, those that have it.
std::vector<OfferReview> list_offers(Project& project, std::string_view hash = {});
/// By its hash, or the first 32 digits of that.
OfferReview find_offer(Project& project, std::string_view hash);
inline constexpr std::size_t shown_hash_digits = 32;

nlohmann::ordered_json review_json(const OfferReview& review);

} // namespace fcm
