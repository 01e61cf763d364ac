#include "core/network/member/membership.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/base/private_files.h"
#include "core/base/text_reader.h"
#include "core/federation/remote/shallow_json.h"
#include "core/network/member/connection_check.h"
#include "core/network/transport/transport.h"
#include "core/network/wire.h"

namespace fcm {
namespace {

using Json = nlohmann::json;

constexpr int file_version = 1;
constexpr std::string_view membership_file = "membership.json";
constexpr std::string_view joining_key_file = "joining.key";
constexpr std::size_t largest_invitation = 64 << 10;
constexpr std::int64_t renewal_seconds = 90 * 86'400;

Membership certified(const std::filesystem::path& folder, Membership membership, const std::stop_token& stop) {
    std::string certificate = DiagnosedConnection(membership).call("certify", {}, stop).fields.at("certificate");
    if (read_certificate(certificate).fingerprint != read_certificate(membership.credentials.certificate).fingerprint) {
        throw Error("The hub has certified another key.");
    }
    membership.credentials.certificate = std::move(certificate);
    save_membership(folder, membership);
    return membership;
}

} // namespace

std::string Membership::federation() const { return printable(read_certificate(authority).subject.name); }

Party Membership::hub() const {
    const CertificateSubject subject = read_certificate(authority).subject;
    return {printable(subject.organisation), subject.country};
}

Party Membership::self() const {
    const CertificateSubject subject = read_certificate(credentials.certificate).subject;
    return {printable(subject.name), subject.country};
}

std::unique_ptr<HubConnection> Membership::dial() const { return fcm::dial(route, credentials, authority); }

bool Membership::is_due_for_renewal() const {
    return read_certificate(credentials.certificate).expires < QDateTime::currentSecsSinceEpoch() + renewal_seconds;
}

std::string write_invitation(const Invitation& invitation) {
    Json json = invitation;
    json["fedclimask_invitation"] = file_version;
    return json.dump(2) + '\n';
}

Invitation read_invitation(const std::filesystem::path& file) {
    const auto not_one =
        fmt::format(phrase("{}: not an invitation. Ask the hub's administrator for the file again."), file.string());
    try {
        const Json json = parse_shallow(TextReader(file_stream(file)).read_all(largest_invitation));
        if (json.at("fedclimask_invitation") != file_version) {
            throw Error(file.string() + ": this invitation is from a later version of FedCliMask.");
        }
        return json;
    } catch (const Json::exception&) {
        throw Error(not_one);
    } catch (const InvalidText&) {
        throw Error(not_one);
    }
}

void reroute(Route& route, const Detour& detour) {
    if (detour.address) {
        route.address =
            parse_address("address", detour.address->empty() ? route.name.text() : *detour.address, route.name.port);
    }
    if (detour.proxy) {
        route.proxy = parse_proxy(*detour.proxy);
    }
}

Membership join_federation(const std::filesystem::path& folder, const Invitation& invitation, const Detour& detour,
                           const std::stop_token& stop) {
    if (invitation.expires < QDateTime::currentSecsSinceEpoch()) {
        throw Error("The invitation has expired. Ask for a new one.");
    }
    const Address address = parse_address("The invitation's address", invitation.address);
    Membership joining{.route = {address, address}, .authority = invitation.authority};
    reroute(joining.route, detour);
    // Kept first, since the invitation is bound to the first key that shows it.
    if (!std::filesystem::exists(folder / joining_key_file)) {
        write_private_file(folder / joining_key_file, make_key());
    }
    const std::string key = read_file(folder / joining_key_file);
    joining.credentials = {key,
                           self_sign(key, {.name = "newcomer", .invitation = invitation.secret}, Purpose::client, 1)};
    Membership joined = certified(folder, joining, stop);
    std::filesystem::remove(folder / joining_key_file);
    return joined;
}

Membership renew_membership(const std::filesystem::path& folder, Membership membership, const std::stop_token& stop) {
    return certified(folder, std::move(membership), stop);
}

std::optional<Membership> load_membership(const std::filesystem::path& folder) {
    const auto file = folder / membership_file;
    if (!std::filesystem::exists(file)) {
        return std::nullopt;
    }
    try {
        const Json json = Json::parse(read_file(file));
        const auto address = [&](const char* key) { return parse_address(key, json.at(key).get<std::string>()); };
        return Membership{{address("address"), address("hub"), json.at("proxy")},
                          json.at("authority"),
                          {json.at("key"), json.at("certificate")}};
    } catch (const Json::exception&) {
        throw Error(file.string() + ": the file is damaged. Join again with a new invitation.");
    }
}

void save_membership(const std::filesystem::path& folder, const Membership& membership) {
    write_private_file(folder / membership_file, Json{{"version", file_version},
                                                      {"address", membership.route.address.text()},
                                                      {"hub", membership.route.name.text()},
                                                      {"proxy", membership.route.proxy},
                                                      {"authority", membership.authority},
                                                      {"key", membership.credentials.key},
                                                      {"certificate", membership.credentials.certificate}}
                                                     .dump(2));
}

void leave_federation(const std::filesystem::path& folder) { std::filesystem::remove(folder / membership_file); }

} // namespace fcm
