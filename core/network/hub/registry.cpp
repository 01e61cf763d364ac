#include "core/network/hub/registry.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/private_files.h"
#include "core/base/spelling.h"
#include "core/network/wire.h"
#include "core/privacy/checks.h"

namespace fcm {
namespace {

constexpr int store_version = 1;
constexpr int authority_days = 20 * 365;
constexpr std::int64_t day = 86'400;
constexpr std::size_t secret_bytes = 24;
constexpr std::string_view store_name = "hub.db";
constexpr std::string_view store_kind = "hub's store";

std::filesystem::path existing_store(const std::filesystem::path& folder) {
    if (!Registry::exists(folder)) {
        throw Error(folder.string() + ": there is no federation in this folder. `hub create` makes one.");
    }
    return folder / store_name;
}

std::int64_t now() { return QDateTime::currentSecsSinceEpoch(); }

Caller caller_of(const Rows& row) { return {{row.text(0), row.text(1)}, nlohmann::json(row.text(2)).get<Role>()}; }

} // namespace

void Registry::create(const std::filesystem::path& folder, const FederationPlan& plan) {
    const CertificateSubject subject{.name = checked_name("name", plan.name),
                                     .organisation = checked_name("organisation", plan.organisation),
                                     .country = country_code(plan.country)};
    const Address address = parse_address("address", plan.address);
    Database database(touch_private_file(folder / store_name), store_kind);
    Transaction transaction(database);
    if (database.integer("PRAGMA user_version") != 0) {
        throw Error(folder.string() + ": this folder holds a federation already.");
    }
    database.run_script(read_file(":/hub/1.sql") + fmt::format("PRAGMA user_version = {}", store_version));
    const std::string key = make_key();
    database.run("INSERT INTO settings VALUES ('key', ?), ('certificate', ?), ('address', ?)", key,
                 self_sign(key, subject, Purpose::authority, authority_days), address.text());
    transaction.commit();
}

bool Registry::exists(const std::filesystem::path& folder) {
    return std::filesystem::is_regular_file(folder / store_name);
}

Registry::Registry(const std::filesystem::path& folder) : database_(existing_store(folder), store_kind) {
    if (database_.integer("PRAGMA user_version") != store_version) {
        throw Error(folder.string() + ": this federation is unfinished, or from a later version of FedCliMask.");
    }
    database_.use_rollback_journal();
    authority_ = {setting("key"), setting("certificate")};
}

std::string Registry::setting(std::string_view key) {
    auto rows = database_.query("SELECT value FROM settings WHERE key = ?", key);
    return rows.next() ? rows.text(0) : "";
}

Party Registry::host() const {
    const CertificateSubject subject = read_certificate(authority_.certificate).subject;
    return {subject.organisation, subject.country};
}

Address Registry::address() { return parse_address("address", setting("address")); }

void Registry::set_address(const Address& address) {
    database_.run("UPDATE settings SET value = ? WHERE key = 'address'", address.text());
}

Credentials Registry::server_credentials() {
    const std::string key = make_key();
    return {key, issue_certificate(authority_, self_sign(key, {.name = "hub"}, Purpose::client, 1),
                                   {.name = address().host}, Purpose::server, authority_days)};
}

Invitation Registry::invite(const Party& party, Role role, int days) {
    check_range("days", days, 1, certificate_days);
    const Invitation invitation{address().text(),
                                authority_.certificate,
                                checked_name("name", party.name),
                                role,
                                to_hex(random_bytes(secret_bytes)),
                                now() + (days * day)};
    const std::string key = folded(invitation.name);
    Transaction transaction(database_);
    if (database_.integer("SELECT 1 FROM certificates WHERE member = ? AND expires > ?", key, now())) {
        throw Error(
            fmt::format("{} is a member already. To give the name to another key, revoke it first.", invitation.name));
    }
    database_.run("DELETE FROM certificates WHERE member = ?", key);
    database_.run("INSERT OR REPLACE INTO members (folded_name, name, role, country, invitation_hash, invited_until)"
                  " VALUES (?, ?, ?, ?, ?, ?)",
                  key, invitation.name, name_of(role), country_code(party.country), sha256(invitation.secret),
                  invitation.expires);
    transaction.commit();
    return invitation;
}

void Registry::revoke(std::string_view name) {
    Transaction transaction(database_);
    if (database_.run("UPDATE members SET is_revoked = 1 WHERE folded_name = ?", folded(name)) == 0) {
        throw Error(fmt::format("The federation has no member called \"{}\".", printable(name)));
    }
    database_.run("DELETE FROM certificates WHERE member = ?", folded(name));
    transaction.commit();
}

Caller Registry::identify(const std::string& certificate) {
    if (auto member = database_.query("SELECT name, country, role FROM certificates JOIN members"
                                      " ON member = folded_name WHERE hash = ? AND expires > ?",
                                      sha256(certificate), now());
        member.next()) {
        return caller_of(member);
    }
    // The key that took an invitation up may show it again, in case the hub's answer was lost.
    const CertificateFacts facts = read_certificate(certificate);
    auto invited = database_.query("SELECT name, country, role FROM members WHERE invitation_hash = ?"
                                   " AND invited_until > ? AND NOT is_revoked AND fingerprint IN ('', ?)",
                                   sha256(facts.subject.invitation), now(), facts.fingerprint);
    if (!invited.next()) {
        throw Error("The hub does not accept this certificate: it has expired, or has been revoked.");
    }
    Caller newcomer = caller_of(invited);
    newcomer.is_newcomer = true;
    return newcomer;
}

std::string Registry::certify(const Caller& caller, const std::string& certificate, int days) {
    const auto& [name, country] = caller.party;
    std::string issued =
        issue_certificate(authority_, certificate, {.name = name, .role = name_of(caller.role), .country = country},
                          Purpose::client, days);
    const CertificateFacts facts = read_certificate(issued);
    Transaction transaction(database_);
    // Again, now that no other process can revoke it meanwhile.
    identify(certificate);
    database_.run("UPDATE members SET fingerprint = ? WHERE folded_name = ?", facts.fingerprint, folded(name));
    // The one in use stays valid, in case the new one never arrives.
    database_.run("DELETE FROM certificates WHERE member = ? AND hash != ?", folded(name), sha256(certificate));
    database_.run("INSERT INTO certificates VALUES (?, ?, ?)", sha256(issued), folded(name), facts.expires);
    transaction.commit();
    return issued;
}

std::vector<MemberStatus> Registry::members() {
    std::vector<MemberStatus> members;
    auto rows = database_.query("SELECT name, country, role, fingerprint, is_revoked, profile, coalesce((SELECT"
                                " max(expires) FROM certificates WHERE member = folded_name), invited_until)"
                                " FROM members ORDER BY folded_name");
    while (rows.next()) {
        const Caller caller = caller_of(rows);
        MemberStatus member{.name = caller.party.name,
                            .role = caller.role,
                            .country = caller.party.country,
                            .fingerprint = rows.text(3),
                            .expires = rows.integer(6)};
        if (rows.integer(4) != 0) {
            member.state = MemberState::revoked;
        } else if (member.expires <= now()) {
            member.state = MemberState::expired;
        } else if (member.fingerprint.empty()) {
            member.state = MemberState::invited;
        }
        if (!rows.view(5).empty()) {
            nlohmann::json::parse(rows.view(5)).get_to(member.profile);
        }
        members.push_back(std::move(member));
    }
    return members;
}

void Registry::set_profile(std::string_view name, const SiteProfile& profile) {
    database_.run("UPDATE members SET profile = ? WHERE folded_name = ?", nlohmann::json(profile).dump(), folded(name));
}

} // namespace fcm
