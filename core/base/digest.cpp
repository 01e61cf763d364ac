#include "core/base/digest.h"

#include <QCryptographicHash>
#include <sodium.h>

namespace fcm {
namespace {

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

// Selects the fastest BLAKE2b that the processor allows.
[[maybe_unused]] const int sodium_status = sodium_init();

} // namespace

std::string short_digest(std::initializer_list<std::string_view> parts, std::string_view key) {
    std::string digest(crypto_generichash_BYTES_MIN, '\0');
    crypto_generichash_state state;
    crypto_generichash_init(&state, bytes_of(key), key.size(), digest.size());
    for (const auto part : parts) {
        const auto length = fmt::format("{}:", part.size());
        crypto_generichash_update(&state, bytes_of(length), length.size());
        crypto_generichash_update(&state, bytes_of(part), part.size());
    }
    crypto_generichash_final(&state, reinterpret_cast<unsigned char*>(digest.data()), digest.size());
    return digest;
}

std::string sha256(std::string_view bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string random_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

std::string to_hex(std::string_view bytes) { return QByteArrayView(bytes).toByteArray().toHex().toStdString(); }

} // namespace fcm
