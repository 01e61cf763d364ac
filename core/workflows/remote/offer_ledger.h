#pragma once

#include "core/workflows/remote/offer_review.h"
#include "core/workspace/site_journal.h"

namespace fcm {

/// The ledger and the journal as one accepted offer sees them. However often the work is taken up again, it is charged
/// once, and goes on from its last commit. Make it before the records are read.
class OfferLedger final : public Ledger, public Outbox {
public:
    /// Throws Error if the offer was charged on another computer, since its steps there are unknown.
    OfferLedger(Workspace& workspace, SiteJournal& journal, const OfferReview& review);

    [[nodiscard]] std::int64_t last_import() const { return position_.last_import; }

    /// Throws Error unless that is the charge of the review, and it was accepted.
    ChargeId charge(const Charge& charge) override;
    void settle(ChargeId charge, const Price& released) override { ledger_.settle(charge, released); }

    void commit(Task task, std::int64_t steps, std::string_view memory, const Reply& reply) override;
    [[nodiscard]] std::string last_memory() const override { return position_.memory; }

private:
    [[nodiscard]] std::string last_bytes() const override { return position_.outgoing; }

    WorkspaceLedger ledger_;
    SiteJournal* journal_;
    OfferReview review_;
    SiteJournal::Position position_; ///< Its memory and reply are those that it began with
};

/// Lowers the charges of the studies that have ended to what the journal says that they released.
void settle_ended_studies(Workspace& workspace, SiteJournal& journal);

} // namespace fcm
