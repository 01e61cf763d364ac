#pragma once

#include "core/base/output_file.h"
#include "core/network/address.h"
#include "core/network/certificates.h"
#include "core/network/message.h"
#include "core/network/status.h"

#include <filesystem>

namespace fcm {

/// What a site or an operator keeps of its federation, in a folder of its own.
struct Membership {
    Route route;
    std::string authority;
    Credentials credentials;

    [[nodiscard]] std::string federation() const;
    /// The organisation that runs the hub, and where.
    [[nodiscard]] Party hub() const;
    [[nodiscard]] Party self() const;
    [[nodiscard]] std::unique_ptr<HubConnection> dial() const;
    [[nodiscard]] bool is_due_for_renewal() const;
};

/// What differs from the invitation's way to the hub. An empty value puts that back.
struct Detour {
    std::optional<std::string> address;
    std::optional<std::string> proxy;
};

inline constexpr OutputKind invitation_file{"an invitation", "{", R"("fedclimask_invitation")"};

std::string write_invitation(const Invitation& invitation);
/// Throws Error, naming the file.
Invitation read_invitation(const std::filesystem::path& file);

/// Makes a key in the folder, and has the hub certify it. It can be repeated if it fails.
Membership join_federation(const std::filesystem::path& folder, const Invitation& invitation, const Detour& detour = {},
                           const std::stop_token& stop = {});
std::optional<Membership> load_membership(const std::filesystem::path& folder);
void save_membership(const std::filesystem::path& folder, const Membership& membership);
void reroute(Route& route, const Detour& detour);
/// A new certificate for the same key, so other sites' pins still hold.
Membership renew_membership(const std::filesystem::path& folder, Membership membership,
                            const std::stop_token& stop = {});
/// Deletes the key. The hub is not told.
void leave_federation(const std::filesystem::path& folder);

} // namespace fcm
