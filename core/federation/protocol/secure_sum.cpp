#include "core/federation/protocol/secure_sum.h"

#include "core/base/digest.h"
#include "core/base/error.h"

#include <sodium.h>

#include <cmath>

namespace fcm {
namespace {

/// Values are rounded to 2⁻²⁴ and held within ±2²⁸, so that the total of 1,024 sites cannot wrap around.
constexpr double fixed_point_unit = 0x1p24;
constexpr double largest_value = 0x1p28;

} // namespace

MaskKey::MaskKey() : MaskKey(random_bytes(crypto_box_SEEDBYTES)) {}

MaskKey::MaskKey(std::string_view seed) {
    crypto_box_seed_keypair(public_.data(), secret_.data(), digest_of(seed).data());
}

MaskKey::~MaskKey() { sodium_memzero(secret_.data(), secret_.size()); }

std::vector<std::uint64_t> MaskKey::mask(std::span<const float> values, std::span<const PublicKey> others,
                                         const Digest& round) const {
    std::vector<std::uint64_t> masked(values.size());
    std::ranges::transform(values, masked.begin(), [](double value) {
        return static_cast<std::uint64_t>(
            std::llrint(std::clamp(value, -largest_value, largest_value) * fixed_point_unit));
    });
    std::vector<std::uint64_t> stream(values.size());
    for (const PublicKey& other : others) {
        std::array<unsigned char, crypto_box_BEFORENMBYTES> shared{};
        if (other == public_ || crypto_box_beforenm(shared.data(), other.data(), secret_.data()) != 0) {
            throw Error("Another site's key for the secure sum is not valid.");
        }
        std::array<unsigned char, randombytes_SEEDBYTES> seed{};
        crypto_generichash(seed.data(), seed.size(), round.data(), round.size(), shared.data(), shared.size());
        randombytes_buf_deterministic(stream.data(), std::span(stream).size_bytes(), seed.data());
        sodium_memzero(shared.data(), shared.size());
        sodium_memzero(seed.data(), seed.size());
        if (public_ < other) {
            add_masked(masked, stream);
        } else {
            std::ranges::transform(masked, stream, masked.begin(), std::minus());
        }
    }
    sodium_memzero(stream.data(), std::span(stream).size_bytes());
    return masked;
}

void add_masked(std::span<std::uint64_t> total, std::span<const std::uint64_t> masked) {
    std::ranges::transform(total, masked, total.begin(), std::plus());
}

std::vector<float> unmasked(std::span<const std::uint64_t> total) {
    std::vector<float> values(total.size());
    std::ranges::transform(total, values.begin(), [](std::uint64_t word) {
        return static_cast<float>(static_cast<double>(static_cast<std::int64_t>(word)) / fixed_point_unit);
    });
    return values;
}

} // namespace fcm
