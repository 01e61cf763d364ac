#include "core/privacy/noise.h"

#include "core/base/error.h"
#include "core/privacy/wiped.h"

#include <openssl/evp.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <bit>

namespace fcm {
namespace {

static_assert(std::endian::native == std::endian::little, "Seeded noise reads its key and stream as little-endian.");

using Key = std::array<std::uint64_t, 4>;

void check_cipher(bool succeeded) {
    if (!succeeded) {
        throw Error("Noise cannot be drawn, because OpenSSL's ChaCha20 is not available.");
    }
}

class KeyStream {
public:
    KeyStream(const Key& key, unsigned char number) {
        // OpenSSL carries the block counter into the nonce's first bytes, so the last one tells streams apart.
        std::array<unsigned char, 16> start{};
        start.back() = number;
        check_cipher(cipher_ &&
                     EVP_EncryptInit_ex(cipher_.get(), EVP_chacha20(), nullptr,
                                        reinterpret_cast<const unsigned char*>(key.data()), start.data()) == 1);
    }

    void fill(std::span<std::byte> bytes) {
        static constexpr std::array<unsigned char, 4096> zeros{};
        while (!bytes.empty()) {
            const auto size = static_cast<int>(std::min(bytes.size(), zeros.size()));
            int written = 0;
            const int status = EVP_EncryptUpdate(cipher_.get(), reinterpret_cast<unsigned char*>(bytes.data()),
                                                 &written, zeros.data(), size);
            check_cipher(status == 1 && written == size);
            bytes = bytes.subspan(size);
        }
    }

private:
    // Freeing the context wipes its copy of the key.
    std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher_{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
};

} // namespace

struct NoiseSource::Streams {
    explicit Streams(const Key& key) : main(key, 0), extra(key, 1) {}

    KeyStream main;
    KeyStream extra;
};

NoiseSource::NoiseSource(std::unique_ptr<Streams> streams) : streams_(std::move(streams)) {}
NoiseSource::NoiseSource(NoiseSource&&) noexcept = default;
NoiseSource& NoiseSource::operator=(NoiseSource&&) noexcept = default;
NoiseSource::~NoiseSource() = default;

NoiseSource NoiseSource::seeded(std::uint64_t seed, std::uint64_t stream) {
    return NoiseSource(std::make_unique<Streams>(Key{seed, stream}));
}

NoiseSource NoiseSource::secret() {
    Wiped<Key> key;
    randombytes_buf(key.value.data(), sizeof key.value);
    return NoiseSource(std::make_unique<Streams>(key.value));
}

void NoiseSource::fill_words(std::span<std::uint32_t> words) { streams_->main.fill(std::as_writable_bytes(words)); }

void NoiseSource::fill_uniform(std::span<double> values) {
    streams_->main.fill(std::as_writable_bytes(values));
    for (double& value : values) {
        value = static_cast<double>(std::bit_cast<std::uint64_t>(value) >> 11U) * 0x1p-53;
    }
}

std::uint32_t NoiseSource::extra_word() {
    std::uint32_t word = 0;
    streams_->extra.fill(std::as_writable_bytes(std::span(&word, 1)));
    return word;
}

} // namespace fcm
