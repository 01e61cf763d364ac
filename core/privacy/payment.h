#pragma once

#include "core/privacy/ledger.h"

#include <mutex>

namespace fcm {

/// The charge for a list of releases, worked out from that list. Several sites on one computer may share one.
class Payment {
public:
    struct Payers {
        std::vector<std::string> hospitals;
        std::string description;
    };

    /// The ledger must outlive it.
    Payment(Ledger& ledger, std::vector<Release> releases, double delta, Payers payers);

    [[nodiscard]] const std::vector<Release>& releases() const { return releases_; }

    /// Charges for all the releases, unless that has been done. Call it first on the thread that may use the ledger.
    void make();
    /// Makes the payment, and notes that one site is about to make a release for the `count`th time.
    void cover(std::size_t release, std::int64_t count);
    /// Lowers the charge to what has been covered, and covers nothing more. Returns the price that stands.
    Price settle();

private:
    Ledger* ledger_;
    std::vector<Release> releases_;
    Charge charge_;

    std::mutex mutex_;
    std::optional<ChargeId> id_;
    Tally covered_;
    bool is_settled_ = false;
};

/// `hospitals` and `description` are left for the caller.
Charge charge_for(std::span<const Release> releases, double delta);

} // namespace fcm
