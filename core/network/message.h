#pragma once

#include "core/base/error.h"

#include <nlohmann/json.hpp>

#include <stop_token>

namespace fcm {

struct Message {
    nlohmann::json fields = nlohmann::json::object();
    std::string data;
};

inline constexpr std::size_t largest_fields = 32 << 20;
inline constexpr std::size_t largest_data = 1 << 30;

/// The hub did not answer, which may pass. Any other Error from a call is the hub's own refusal.
class Unreachable : public Error {
public:
    using Error::Error;
};

/// A member's way to the hub. Any thread may call it.
class HubConnection {
public:
    virtual ~HubConnection() = default;

    /// Throws Cancelled once `stop` is requested.
    virtual Message call(std::string_view method, const Message& request, const std::stop_token& stop = {}) = 0;
};

/// What answers calls, on many threads at once. `certificate` is the caller's, whose key TLS has proved.
class Service {
public:
    virtual ~Service() = default;

    /// The most bytes that the caller may send in one message. Throws Error to refuse it. It is asked at the handshake,
    /// and again at each call, since a connection outlasts a revocation.
    virtual std::size_t admit(const std::string& certificate) = 0;
    virtual Message serve(const std::string& certificate, std::string_view method, const Message& request) = 0;
};

} // namespace fcm
