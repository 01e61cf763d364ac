#pragma once

#include "core/network/address.h"
#include "core/network/certificates.h"
#include "core/network/message.h"

#include <chrono>

// gRPC over TLS 1.3, with a certificate at both ends. Nothing turns either off.

namespace fcm {

/// It connects at the first call, and again after any failure. It trusts `authority` alone. An unanswered ping ends a
/// call; a slow answer does not.
std::unique_ptr<HubConnection> dial(const Route& route, const Credentials& own, const std::string& authority,
                                    std::chrono::milliseconds ping_interval = std::chrono::seconds(20));

class Listener {
public:
    /// Port 0 picks a free one. Throws Error if it cannot listen there. `service` must outlive it.
    Listener(const Address& address, const Credentials& own, Service& service);
    /// Ends the open calls, and waits for `service` to return from them.
    ~Listener();

    [[nodiscard]] int port() const { return port_; }

private:
    struct State;
    std::unique_ptr<State> state_;
    int port_ = 0;
};

} // namespace fcm
