#pragma once

#include "core/network/member/membership.h"

namespace fcm {

struct CheckStep {
    std::string step; ///< "Certificate", "Network", "TLS", "Hub"
    bool is_passed = false;
    std::string text; ///< What was found, or what is wrong and what to do
};

/// Tries each step of the way to the hub, up to the first that fails. Each may take ten seconds.
std::vector<CheckStep> check_connection(const Membership& membership, const std::stop_token& stop = {});

/// A connection whose Unreachable says what is wrong.
class DiagnosedConnection final : public HubConnection {
public:
    explicit DiagnosedConnection(Membership membership)
        : membership_(std::move(membership)), connection_(membership_.dial()) {}

    Message call(std::string_view method, const Message& request, const std::stop_token& stop = {}) override;

private:
    Membership membership_;
    std::unique_ptr<HubConnection> connection_;
};

} // namespace fcm
