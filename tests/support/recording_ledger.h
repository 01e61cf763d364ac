#pragma once

#include "core/base/error.h"
#include "core/privacy/ledger.h"

namespace fcm::test {

class RecordingLedger final : public Ledger {
public:
    ChargeId charge(const Charge& charge) override {
        if (charge.price.epsilon > budget) {
            throw Error("Over budget.");
        }
        charges.push_back(charge);
        return std::ssize(charges) - 1;
    }

    void settle(ChargeId charge, const Price& released) override { charges.at(charge).price = released; }

    double budget = 10;
    std::vector<Charge> charges;
};

} // namespace fcm::test
