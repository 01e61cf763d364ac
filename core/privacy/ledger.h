#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

/// What one study, or one noisy statistic, costs each of the hospitals whose patients it uses.
struct Charge {
    std::vector<std::string> hospitals; ///< As in Note::hospital. The ledger books each under its permanent id.
    double epsilon = 0;                 ///< Infinite without privacy, which needs the officer's approval
    double delta = 0;
    bool is_conditional = false; ///< Holds only if other sites add their share of the noise
    std::string description;
};

using ChargeId = std::int64_t;

/// The record of what hospitals have spent. Nothing is ever refunded. Calls come from the thread that started the run.
class Ledger {
public:
    virtual ~Ledger() = default;

    /// Charges all the hospitals or none, durably, before it returns. Throws Error, naming the hospital, if one would
    /// overspend or has not approved such a charge.
    virtual ChargeId charge(const Charge& charge) = 0;

    /// Durably stores a site's count of steps together with the message that is about to leave it. Only a site's
    /// latest commit need be kept. If this throws, the message is not sent.
    virtual void commit(ChargeId charge, std::string_view site, std::int64_t steps, std::string_view outgoing) = 0;
};

} // namespace fcm
