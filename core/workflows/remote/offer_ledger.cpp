#include "core/workflows/remote/offer_ledger.h"

#include "core/workflows/remote/site_cohort.h"

namespace fcm {

OfferLedger::OfferLedger(Workspace& workspace, SiteJournal& journal, const OfferReview& review)
    : ledger_(workspace), journal_(&journal), review_(review) {
    // In this order, since another process writes the position before the charge.
    const bool was_charged = is_charged(workspace, review.charge_id);
    const auto position = journal.position(review.offer.hash);
    if (was_charged && !position) {
        throw Error("This study was begun on another computer or account, and cannot go on here.");
    }
    position_ = position.value_or(SiteJournal::Position{.last_import = fcm::last_import(workspace)});
}

std::optional<std::string> OfferLedger::outgoing() const {
    return position_.commits > 0 ? std::optional(position_.outgoing) : std::nullopt;
}

ChargeId OfferLedger::charge(const Charge& charge) {
    const Charge& agreed = review_.charge;
    if (review_.stance().verdict != Stance::Verdict::accepted || charge.hospitals != agreed.hospitals ||
        charge.epsilon > agreed.epsilon || charge.delta > agreed.delta) {
        throw Error("This site has not accepted such a charge.");
    }
    journal_->begin(review_.offer.hash, position_.last_import);
    // The policy or the officer has allowed all that the offer asks, so also a conditional or an infinite ε.
    ledger_.charge_once(review_.charge_id, agreed, true);
    is_charged_ = true;
    return review_.charge_id;
}

void OfferLedger::follow(Site& site) {
    site_ = &site;
    if (position_.commits > 0) {
        site.resume(position_.memory, std::move(position_.outgoing));
    }
}

void OfferLedger::commit(ChargeId /*charge*/, std::string_view /*site*/, std::int64_t steps,
                         std::string_view outgoing) {
    if (!is_charged_) {
        throw Error("Nothing leaves before it is charged.");
    }
    journal_->commit(review_.offer.hash, position_.commits, steps, site_ != nullptr ? site_->memory() : "", outgoing);
    ++position_.commits;
}

} // namespace fcm
