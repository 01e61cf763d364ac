#include "core/federation/protocol/terms.h"

#include "core/federation/protocol/packing.h"

#include <sodium.h>

namespace fcm {

Digest digest_of(std::string_view bytes) {
    if (sodium_init() < 0) {
        throw Error("libsodium cannot start.");
    }
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return digest;
}

Digest Terms::digest() const {
    Packer pack;
    if (offer.empty()) {
        pack(study_to_toml(study), labels, vocabulary, shape, sites, keys);
    } else {
        pack(offer, keys);
    }
    return digest_of(pack.bytes);
}

} // namespace fcm
