#include "core/network/certificates.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QHostAddress>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace fcm {
namespace {

template <typename Object, auto free>
using Owned = std::unique_ptr<Object, decltype([](Object* object) { free(object); })>;
using Key = Owned<EVP_PKEY, EVP_PKEY_free>;
using Certificate = Owned<X509, X509_free>;
using Buffer = Owned<BIO, BIO_free>;
using Signing = Owned<EVP_MD_CTX, EVP_MD_CTX_free>;

constexpr long day = 86'400;

constexpr auto subject_fields = std::to_array<std::pair<int, std::string CertificateSubject::*>>({
    {NID_countryName, &CertificateSubject::country},
    {NID_organizationName, &CertificateSubject::organisation},
    {NID_organizationalUnitName, &CertificateSubject::role},
    {NID_commonName, &CertificateSubject::name},
    {NID_pseudonym, &CertificateSubject::invitation},
});

void require(bool holds) {
    if (!holds) {
        ERR_clear_error();
        throw Error("A key or a certificate is damaged.");
    }
}

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

Buffer buffer_of(const std::string& text) {
    return Buffer(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
}

std::string written(const auto& write) {
    const Buffer buffer(BIO_new(BIO_s_mem()));
    require(write(buffer.get()) == 1);
    char* text = nullptr;
    const auto size = BIO_get_mem_data(buffer.get(), &text);
    return {text, static_cast<std::size_t>(size)};
}

Key load_key(const std::string& text) {
    Key key(PEM_read_bio_PrivateKey(buffer_of(text).get(), nullptr, nullptr, nullptr));
    require(key != nullptr);
    return key;
}

Certificate load_certificate(const std::string& text) {
    Certificate certificate(PEM_read_bio_X509(buffer_of(text).get(), nullptr, nullptr, nullptr));
    require(certificate && X509_get0_pubkey(certificate.get()) != nullptr);
    return certificate;
}

std::vector<std::pair<int, std::string>> extensions_for(Purpose purpose, const std::string& name) {
    if (purpose == Purpose::authority) {
        return {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"}, {NID_key_usage, "critical,keyCertSign"}};
    }
    std::vector<std::pair<int, std::string>> extensions{
        {NID_basic_constraints, "critical,CA:FALSE"},
        {NID_key_usage, "critical,digitalSignature"},
        // So that no member can pose as the hub.
        {NID_ext_key_usage, purpose == Purpose::server ? "serverAuth" : "clientAuth"}};
    if (purpose == Purpose::server) {
        const bool is_name = QHostAddress(QString::fromStdString(name)).isNull();
        extensions.emplace_back(NID_subject_alt_name, (is_name ? "DNS:" : "IP:") + name);
    }
    return extensions;
}

/// Without an `issuer`, it is self-signed.
std::string certify(EVP_PKEY* holder, const CertificateSubject& subject, Purpose purpose, int days, X509* issuer,
                    EVP_PKEY* signer) {
    const Certificate owned(X509_new());
    X509* made = owned.get();
    X509_NAME* name = X509_get_subject_name(made);
    CertificateSubject named = subject;
    if (purpose == Purpose::server) {
        named.name = "hub"; // A host's name can be longer than a subject's.
    }
    for (const auto& [field, member] : subject_fields) {
        const std::string& value = named.*member;
        require(value.empty() || X509_NAME_add_entry_by_NID(name, field, MBSTRING_UTF8, bytes_of(value),
                                                            static_cast<int>(value.size()), -1, 0) == 1);
    }
    issuer = issuer != nullptr ? issuer : made;
    // Valid from yesterday, for clocks that are behind.
    require(X509_set_version(made, X509_VERSION_3) == 1 && X509_set_pubkey(made, holder) == 1 &&
            ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), stable_hash(random_bytes(8)) >> 1U) == 1 &&
            X509_set_issuer_name(made, X509_get_subject_name(issuer)) == 1 &&
            X509_gmtime_adj(X509_getm_notBefore(made), -day) != nullptr &&
            X509_gmtime_adj(X509_getm_notAfter(made), days * day) != nullptr);
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer, made, nullptr, nullptr, 0);
    auto extensions = extensions_for(purpose, subject.name);
    extensions.insert(extensions.end(),
                      {{NID_subject_key_identifier, "hash"}, {NID_authority_key_identifier, "keyid:always"}});
    for (const auto& [kind, value] : extensions) {
        const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
            X509V3_EXT_conf_nid(nullptr, &context, kind, value.c_str()));
        require(extension && X509_add_ext(made, extension.get(), -1) == 1);
    }
    require(X509_sign(made, signer, EVP_sha256()) > 0);
    return written([&](BIO* out) { return PEM_write_bio_X509(out, made); });
}

} // namespace

std::string make_key() {
    const Key key(EVP_EC_gen("P-256"));
    require(key != nullptr);
    return written(
        [&](BIO* out) { return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr); });
}

std::string self_sign(const std::string& key, const CertificateSubject& subject, Purpose purpose, int days) {
    const Key own = load_key(key);
    return certify(own.get(), subject, purpose, days, nullptr, own.get());
}

std::string issue_certificate(const Credentials& authority, const std::string& holder,
                              const CertificateSubject& subject, Purpose purpose, int days) {
    return certify(X509_get0_pubkey(load_certificate(holder).get()), subject, purpose, days,
                   load_certificate(authority.certificate).get(), load_key(authority.key).get());
}

CertificateFacts read_certificate(const std::string& certificate) {
    const Certificate read = load_certificate(certificate);
    CertificateFacts facts;
    const X509_NAME* name = X509_get_subject_name(read.get());
    for (const auto& [field, member] : subject_fields) {
        if (const int at = X509_NAME_get_index_by_NID(name, field, -1); at >= 0) {
            const ASN1_STRING* value = X509_NAME_ENTRY_get_data(X509_NAME_get_entry(name, at));
            facts.subject.*member = written([&](BIO* out) {
                return static_cast<int>(ASN1_STRING_print_ex(out, value, ASN1_STRFLGS_UTF8_CONVERT) >= 0);
            });
        }
    }
    facts.fingerprint = sha256(written([&](BIO* out) { return i2d_PUBKEY_bio(out, X509_get0_pubkey(read.get())); }));
    int days = 0;
    int seconds = 0;
    require(ASN1_TIME_diff(&days, &seconds, nullptr, X509_get0_notAfter(read.get())) == 1);
    facts.expires = QDateTime::currentSecsSinceEpoch() + (days * day) + seconds;
    return facts;
}

std::string sign(const std::string& key, std::string_view bytes) {
    const Key own = load_key(key);
    const Signing signing(EVP_MD_CTX_new());
    std::string signature(EVP_PKEY_get_size(own.get()), '\0');
    std::size_t size = signature.size();
    require(EVP_DigestSignInit(signing.get(), nullptr, EVP_sha256(), nullptr, own.get()) == 1 &&
            EVP_DigestSign(signing.get(), reinterpret_cast<unsigned char*>(signature.data()), &size, bytes_of(bytes),
                           bytes.size()) == 1);
    return to_hex(signature.substr(0, size));
}

bool is_signed_by(const std::string& certificate, std::string_view bytes, const std::string& signature) {
    const Certificate signer = load_certificate(certificate);
    const Signing signing(EVP_MD_CTX_new());
    const auto raw = QByteArray::fromHex(QByteArray::fromStdString(signature)).toStdString();
    const bool holds =
        EVP_DigestVerifyInit(signing.get(), nullptr, EVP_sha256(), nullptr, X509_get0_pubkey(signer.get())) == 1 &&
        EVP_DigestVerify(signing.get(), bytes_of(raw), raw.size(), bytes_of(bytes), bytes.size()) == 1;
    ERR_clear_error();
    return holds;
}

std::string show_fingerprint(std::string_view fingerprint) {
    return join(fingerprint | std::views::chunk(4) | std::ranges::to<std::vector<std::string>>(), " ");
}

std::string parse_fingerprint(std::string_view text) {
    constexpr std::size_t digits = 64;
    std::string plain = lower_case(text);
    std::erase_if(plain, [](char c) { return is_space(c) || c == ':' || c == '-'; });
    if (plain.size() != digits || plain.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw SettingError("A fingerprint has 64 digits, 0 to 9 and a to f. The other site sees its own on its "
                           "Federation page. The command for it is `site check`.");
    }
    return plain;
}

} // namespace fcm
