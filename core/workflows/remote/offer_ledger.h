#pragma once

#include "core/federation/protocol/site.h"
#include "core/workflows/remote/offer_review.h"
#include "core/workspace/site_journal.h"

namespace fcm {

/// The ledger as one accepted offer sees it. However often the work is taken up again, it is charged once, and goes on
/// from its last commit. Make it before the notes are read.
class OfferLedger final : public Ledger {
public:
    /// Throws Error if the offer was charged on another computer, since its steps there are unknown.
    OfferLedger(Workspace& workspace, SiteJournal& journal, const OfferReview& review);

    [[nodiscard]] std::int64_t last_import() const { return position_.last_import; }
    /// What was last committed, if anything.
    [[nodiscard]] std::optional<std::string> outgoing() const;

    /// Books what the review says. Throws Error if `charge` would cost more.
    ChargeId charge(const Charge& charge) override;
    /// Brings the site to where it was, and stores its memory with each commit from now on.
    void follow(Site& site);
    void commit(ChargeId charge, std::string_view site, std::int64_t steps, std::string_view outgoing) override;

private:
    WorkspaceLedger ledger_;
    SiteJournal* journal_;
    OfferReview review_;
    SiteJournal::Position position_;
    const Site* site_ = nullptr;
    bool is_charged_ = false;
};

} // namespace fcm
