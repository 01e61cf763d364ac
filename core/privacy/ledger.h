#pragma once

#include "core/privacy/release.h"

namespace fcm {

/// What one study, or one noised statistic, costs each of the hospitals whose patients it uses.
struct Charge {
    std::vector<std::string> hospitals; ///< As in Note::hospital. The ledger books each under its permanent id.
    Price price;
    bool is_conditional = false; ///< Holds only if other sites add their share of the noise
    std::string description;
};

using ChargeId = std::int64_t;

/// The record of what hospitals have spent.
class Ledger {
public:
    virtual ~Ledger() = default;

    /// Charges all the hospitals or none, durably, before it returns. Throws Error, naming the hospital, if one would
    /// overspend or has not approved such a charge.
    virtual ChargeId charge(const Charge& charge) = 0;

    /// Lowers a charge, once, to what was released, when nothing more can be. If this throws, all of it stands.
    virtual void settle(ChargeId charge, const Price& released) = 0;
};

} // namespace fcm
