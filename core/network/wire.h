#pragma once

#include "core/base/error.h"
#include "core/network/status.h"

#include <nlohmann/json.hpp>

// The JSON of the hub's protocol. A field that is missing takes its default, and an unknown one is passed over, so
// fields can be added within a version.

namespace fcm {

constexpr std::span<const std::string_view> wire_names(Role /*of*/) { return role_names; }
constexpr std::span<const std::string_view> wire_names(MemberState /*of*/) { return member_state_names; }
constexpr std::span<const std::string_view> wire_names(RunState /*of*/) { return run_state_names; }
constexpr std::span<const std::string_view> wire_names(OfferKind /*of*/) { return offer_kind_names; }
constexpr std::span<const std::string_view> wire_names(OfferResponse::Verdict /*of*/) { return response_names; }

template <typename Enum>
concept WireEnum = std::is_enum_v<Enum> && requires(Enum value) { wire_names(value); };

template <WireEnum Enum>
std::string name_of(Enum value) {
    return std::string(wire_names(value)[std::to_underlying(value)]);
}

} // namespace fcm

template <fcm::WireEnum Enum>
struct nlohmann::adl_serializer<Enum> {
    static void to_json(auto& json, Enum value) { json = fcm::name_of(value); }

    static void from_json(const auto& json, Enum& value) {
        const auto names = fcm::wire_names(value);
        const auto found = std::ranges::find(names, json.template get<std::string>());
        if (found == names.end()) {
            throw fcm::Error("A message is from a later version of FedCliMask.");
        }
        value = static_cast<Enum>(found - names.begin());
    }
};

namespace fcm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(OfferResponse, verdict, reason, mask_key, signature, certificate,
                                                answer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SiteProfile, context, deviation, time, share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MemberStatus, name, role, country, state, fingerprint, expires, device,
                                                latency_ms, profile)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RunLimits, quorum, patience, wait)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SiteStatus, name, verdict, reason, steps, answer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RunStatus, id, kind, title, hash, launched_by, launched_at, started_at,
                                                state, note, progress, sites)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FederationStatus, members, runs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Invitation, address, authority, name, role, secret, expires)

} // namespace fcm
