#pragma once

#include <string>
#include <string_view>

namespace fcm {

inline constexpr int default_port = 7443;

struct Address {
    std::string host;
    int port = default_port;

    /// "host:port", with an IPv6 address in brackets.
    [[nodiscard]] std::string text() const;
};

/// Takes "host", "host:port" or a URL. Throws SettingError, naming `setting`.
Address parse_address(std::string_view setting, std::string_view text, int usual_port = default_port);

/// As "http://[user:password@]host:port"; empty for an empty `text`. Throws SettingError.
std::string parse_proxy(std::string_view text);

/// How a member reaches its hub.
struct Route {
    Address address;
    Address name;      ///< As in the invitation. The hub's certificate must be for its host, whatever the address.
    std::string proxy; ///< From parse_proxy
};

} // namespace fcm
