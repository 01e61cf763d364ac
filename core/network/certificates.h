#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Keys (ECDSA P-256) and X.509 certificates, all as PEM text. Failures throw Error.

namespace fcm {

struct CertificateSubject {
    std::string name;
    std::string role; ///< "site" or "operator", for a member
    std::string organisation;
    std::string country;
    std::string invitation; ///< The secret with which a newcomer asks to join
};

enum class Purpose : std::uint8_t { authority, server, client };

struct Credentials {
    std::string key;
    std::string certificate;
};

std::string make_key();

std::string self_sign(const std::string& key, const CertificateSubject& subject, Purpose purpose, int days);
/// Certifies the key of `holder`, which is a certificate too. A server's subject is named for its host.
std::string issue_certificate(const Credentials& authority, const std::string& holder,
                              const CertificateSubject& subject, Purpose purpose, int days);

struct CertificateFacts {
    CertificateSubject subject;
    std::string fingerprint;  ///< SHA-256 of the key, in hexadecimal: it stays the same on renewal
    std::int64_t expires = 0; ///< Unix time
};

/// It checks no signature.
CertificateFacts read_certificate(const std::string& certificate);

/// In hexadecimal.
std::string sign(const std::string& key, std::string_view bytes);
bool is_signed_by(const std::string& certificate, std::string_view bytes, const std::string& signature);

/// In groups of four, for reading aloud.
std::string show_fingerprint(std::string_view fingerprint);
/// From any grouping or letter case. Throws SettingError.
std::string parse_fingerprint(std::string_view text);

} // namespace fcm
