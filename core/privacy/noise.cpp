#include "core/privacy/noise.h"

#include "core/base/error.h"
#include "core/privacy/box_muller.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <sys/random.h>

#include <algorithm>
#include <bit>

namespace fcm {
namespace {

static_assert(std::endian::native == std::endian::little, "Seeded noise reads its key and stream as little-endian.");

/// A value that is wiped when it goes, even by an exception.
template <typename Value>
struct Wiped {
    ~Wiped() { OPENSSL_cleanse(&value, sizeof value); }
    Value value{};
};

using Key = std::array<std::uint64_t, 4>;

void check_cipher(bool succeeded) {
    if (!succeeded) {
        throw Error("Noise cannot be drawn, because OpenSSL's ChaCha20 is not available.");
    }
}

} // namespace

class NoiseStream {
public:
    explicit NoiseStream(const Key& key) {
        // No key is used for two streams, so the nonce is zero. OpenSSL carries the block counter into it.
        const std::array<unsigned char, 16> start{};
        check_cipher(cipher_ &&
                     EVP_EncryptInit_ex(cipher_.get(), EVP_chacha20(), nullptr,
                                        reinterpret_cast<const unsigned char*>(key.data()), start.data()) == 1);
    }

    void fill_gaussian(std::span<float> values) {
        while (!values.empty()) {
            if (unused_.empty() && values.size() >= block) {
                fill_block(values.first<block>());
                values = values.subspan(block);
                continue;
            }
            if (unused_.empty()) {
                fill_block(normals_.value);
                unused_ = normals_.value;
            }
            const std::size_t taken = std::min(values.size(), unused_.size());
            std::ranges::copy(unused_.first(taken), values.begin());
            values = values.subspan(taken);
            unused_ = unused_.subspan(taken);
        }
    }

    void fill_uniform(std::span<double> values) {
        while (!values.empty()) {
            const std::size_t taken = std::min(values.size(), box_muller_pairs);
            draw(words_.value.data(), taken * sizeof(std::uint64_t));
            for (std::size_t i = 0; i < taken; ++i) {
                const std::uint64_t bits = (std::uint64_t{words_.value[2 * i + 1]} << 32U) | words_.value[2 * i];
                values[i] = static_cast<double>(bits >> 11U) * 0x1p-53;
            }
            values = values.subspan(taken);
        }
    }

private:
    static constexpr std::size_t block = std::tuple_size_v<NormalValues>;

    void fill_block(std::span<float, block> values) {
        draw(words_.value.data(), sizeof words_.value);
        box_muller(words_.value, [this] { return draw_word(); }, values);
    }

    /// The next bytes of the key stream: at most as many as RandomWords holds.
    void draw(void* bytes, std::size_t size) {
        static constexpr std::array<unsigned char, sizeof(RandomWords)> zeros{};
        int written = 0;
        const int status = EVP_EncryptUpdate(cipher_.get(), static_cast<unsigned char*>(bytes), &written, zeros.data(),
                                             static_cast<int>(size));
        check_cipher(status == 1 && written == static_cast<int>(size));
    }

    std::uint32_t draw_word() {
        // A whole block of the cipher, since later draws would be slower from the middle of one.
        Wiped<std::array<std::uint32_t, 16>> words;
        draw(words.value.data(), sizeof words.value);
        return words.value.front();
    }

    // Freeing the context wipes its copy of the key.
    std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher_{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
    alignas(64) Wiped<RandomWords> words_;
    alignas(64) Wiped<NormalValues> normals_;
    std::span<const float> unused_;
};

SeededNoise::SeededNoise(std::uint64_t seed, std::uint64_t stream)
    : stream_(std::make_unique<NoiseStream>(Key{seed, stream})) {}
SeededNoise::SeededNoise(SeededNoise&&) noexcept = default;
SeededNoise& SeededNoise::operator=(SeededNoise&&) noexcept = default;
SeededNoise::~SeededNoise() = default;
void SeededNoise::fill_gaussian(std::span<float> values) { stream_->fill_gaussian(values); }
void SeededNoise::fill_uniform(std::span<double> values) { stream_->fill_uniform(values); }

SecureNoise::SecureNoise() {
    Wiped<Key> key;
    if (getentropy(key.value.data(), sizeof key.value) != 0) {
        throw Error("Noise cannot be drawn, because the operating system gave no random bytes.");
    }
    stream_ = std::make_unique<NoiseStream>(key.value);
}
SecureNoise::~SecureNoise() = default;
void SecureNoise::fill_gaussian(std::span<float> values) { stream_->fill_gaussian(values); }
void SecureNoise::fill_uniform(std::span<double> values) { stream_->fill_uniform(values); }

} // namespace fcm
