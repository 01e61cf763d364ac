#pragma once

#include "core/network/hub/hub.h"
#include "core/network/transport/transport.h"

#include <QLockFile>

#include <thread>

namespace fcm {

/// A hub that listens, for as long as this lives. It takes up the runs that were open when it last ended.
class HubServer {
public:
    /// `listen` is a host, with or without a port. By default it is loopback, at the port that members dial.
    explicit HubServer(const std::filesystem::path& folder, std::string_view listen = {},
                       const std::function<void(const std::string&)>& log = {});
    HubServer(const HubServer&) = delete;
    HubServer& operator=(const HubServer&) = delete;
    ~HubServer();

    [[nodiscard]] const Address& address() const { return address_; }

private:
    Hub hub_;
    QLockFile lock_;
    Address address_;
    std::optional<Listener> listener_;
    std::jthread ticker_;
};

} // namespace fcm
