#include "core/workflows/remote/offer_ledger.h"

#include "core/workflows/remote/site_cohort.h"
#include "core/workspace/imports.h"

namespace fcm {

OfferLedger::OfferLedger(Workspace& workspace, SiteJournal& journal, const OfferReview& review)
    : ledger_(workspace, records_of(review.offer.study)), journal_(&journal), review_(review) {
    // In this order, since another process writes the position before the charge.
    const bool was_charged = is_charged(workspace, review.charge_id);
    const auto position = journal.position(review.offer.hash);
    if (was_charged && !position) {
        throw Error("This study was begun on another computer or account, and cannot go on here.");
    }
    position_ = position.value_or(SiteJournal::Position{.last_import = fcm::last_import(workspace)});
}

ChargeId OfferLedger::charge(const Charge& charge) {
    if (review_.response().verdict != OfferResponse::Verdict::accepted ||
        charge.hospitals != review_.charge.hospitals || charge.price != review_.charge.price) {
        throw Error("This site has not accepted such a charge.");
    }
    journal_->begin(review_.offer.hash, position_.last_import, review_.charge_id);
    // The policy or the officer has allowed all that the offer asks, so also a conditional or an infinite ε.
    ledger_.charge_once(review_.charge_id, charge, true);
    return review_.charge_id;
}

void OfferLedger::commit(Task task, std::int64_t steps, std::string_view memory, const Reply& reply) {
    journal_->commit(review_.offer.hash, position_.commits, task, steps, memory, reply.bytes());
    ++position_.commits;
}

void settle_ended_studies(Workspace& workspace, SiteJournal& journal) {
    journal.settle_each([&](std::string_view text, ChargeId charge, std::string_view memory) {
        if (const PrivacyPlan plan = read_offer(text).plan(); std::isfinite(plan.epsilon)) {
            const Tally made = memory.empty() ? Tally() : SiteMemory::from_bytes(memory).made;
            settle_charge(workspace, charge, price_of(to_pay_for(plan.releases, made), plan.delta));
        }
    });
}

} // namespace fcm
