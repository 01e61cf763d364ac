#pragma once

#include "core/workspace/accounts.h"
#include "core/workspace/anchor.h"
#include "core/workspace/confirmations.h"

namespace fcm {

/// Throws Error unless the workspace's standing is current.
void require_reconciled(Workspace& workspace);

/// Writes a charge, unchecked, inside the caller's transaction.
void book_charge(Workspace& workspace, ChargeId id, const Charge& charge, std::span<const Account> accounts,
                 bool was_approved);
/// Random, so that the charges of two copies can be merged.
ChargeId new_charge_id();
bool is_charged(Workspace& workspace, ChargeId id);

/// Lowers a charge to what was released. It does nothing the second time, nor to a charge that has no cost.
void settle_charge(Workspace& workspace, ChargeId id, const Price& released);

class WorkspaceLedger final : public Ledger {
public:
    /// Make it before the records are read, so that it knows their patients even if they are erased meanwhile.
    explicit WorkspaceLedger(Workspace& workspace, Records records = Records::notes);

    /// For results that name this workspace's hospitals.
    ChargeId charge(const Charge& charge) override;
    /// Does nothing if `id` has been charged, so that work which is taken up again pays once. `is_approved` stands for
    /// the officer's approval of this very charge.
    void charge_once(ChargeId id, const Charge& charge, bool is_approved);
    void settle(ChargeId charge, const Price& released) override { settle_charge(*workspace_, charge, released); }

private:
    Workspace* workspace_;
    Records records_;
};

} // namespace fcm
