#pragma once

#include "core/network/hub/registry.h"
#include "core/network/member/membership.h"

#include <QTcpServer>
#include <fmt/format.h>

namespace fcm::test {

inline int free_port() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

/// A federation whose members dial loopback.
inline std::filesystem::path make_federation(const std::filesystem::path& folder) {
    Registry::create(folder, {"Heart study", "Example Institute", "DE", fmt::format("127.0.0.1:{}", free_port())});
    return folder;
}

/// Enrols a member at the hub's own desk, so that the hub need not be running.
inline Membership admit(const std::filesystem::path& hub, const Party& party, Role role, int days = certificate_days) {
    Registry registry(hub);
    const std::string key = make_key();
    const std::string shown =
        self_sign(key, {.name = "newcomer", .invitation = registry.invite(party, role).secret}, Purpose::client, 1);
    return {{registry.address(), registry.address()},
            registry.authority().certificate,
            {key, registry.certify(registry.identify(shown), shown, days)}};
}

} // namespace fcm::test
