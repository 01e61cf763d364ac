#include "core/privacy/payment.h"

#include "core/base/error.h"

namespace fcm {

Charge charge_for(std::span<const Release> releases, double delta) {
    const auto relies_on_others = [](const Release& release) { return release.noise_parts > 1; };
    return {.price = price_of(releases, delta), .is_conditional = std::ranges::any_of(releases, relies_on_others)};
}

Payment::Payment(Ledger& ledger, std::vector<Release> releases, double delta, Payers payers)
    : ledger_(&ledger), releases_(std::move(releases)), charge_(charge_for(releases_, delta)),
      covered_(releases_.size()) {
    charge_.hospitals = std::move(payers.hospitals);
    charge_.description = std::move(payers.description);
}

void Payment::make() {
    const std::scoped_lock lock(mutex_);
    if (!id_) {
        id_ = ledger_->charge(charge_);
    }
}

void Payment::cover(std::size_t release, std::int64_t count) {
    make();
    const std::scoped_lock lock(mutex_);
    if (is_settled_) {
        throw Error("The study has ended, and its charge is settled.");
    }
    covered_.at(release) = std::max(covered_.at(release), count);
}

Price Payment::settle() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(is_settled_, true) || !id_ || !charge_.price.cost) {
        return charge_.price;
    }
    if (const Price released = price_of(to_pay_for(releases_, covered_), charge_.price.delta);
        released.epsilon < charge_.price.epsilon) {
        try {
            ledger_->settle(*id_, released);
            charge_.price = released;
        } catch (const Error&) {
            // A locked or full ledger keeps the whole charge, which is safe.
            return charge_.price;
        }
    }
    return charge_.price;
}

} // namespace fcm
