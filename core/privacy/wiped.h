#pragma once

#include <openssl/crypto.h>

namespace fcm {

/// A value that is wiped when it goes, even by an exception.
template <typename Value>
struct Wiped {
    ~Wiped() { OPENSSL_cleanse(&value, sizeof value); }
    alignas(64) Value value{};
};

} // namespace fcm
