#pragma once

#include "core/base/database.h"
#include "core/network/address.h"
#include "core/network/certificates.h"
#include "core/network/status.h"

namespace fcm {

inline constexpr int certificate_days = 365;
inline constexpr int invitation_days = 14;

struct FederationPlan {
    std::string name;
    std::string organisation; ///< That runs the hub
    std::string country;
    std::string address; ///< That members dial
};

struct Caller {
    Party party;
    Role role = Role::site;
    bool is_newcomer = false; ///< It shows an invitation, and may only join
};

/// A hub's folder: the federation's authority, and who belongs. Several processes may have it open.
class Registry {
public:
    /// Throws Error if the folder holds a federation already.
    static void create(const std::filesystem::path& folder, const FederationPlan& plan);
    static bool exists(const std::filesystem::path& folder);
    explicit Registry(const std::filesystem::path& folder);

    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] const Credentials& authority() const { return authority_; }
    /// The organisation that runs the hub, and where.
    [[nodiscard]] Party host() const;
    Address address();
    /// For the invitations from now on, and the hub's certificate from its next start.
    void set_address(const Address& address);
    /// A new key, and a certificate for the address's host.
    Credentials server_credentials();

    /// Replaces any earlier invitation of that name. Throws Error if a member has the name.
    Invitation invite(const Party& party, Role role, int days = invitation_days);
    /// Of a member, or of an invitation. It takes effect at the member's next call.
    void revoke(std::string_view name);

    /// Throws Error, with the cause, unless the certificate is a member's or shows an open invitation.
    Caller identify(const std::string& certificate);
    /// A new certificate for the key of `certificate`, which identify() has accepted: for joining and for renewal.
    std::string certify(const Caller& caller, const std::string& certificate, int days = certificate_days);

    /// By name. None is online, since only a running hub knows that.
    std::vector<MemberStatus> members();
    void set_profile(std::string_view name, const SiteProfile& profile);

private:
    std::string setting(std::string_view key);

    Database database_;
    Credentials authority_;
};

} // namespace fcm
