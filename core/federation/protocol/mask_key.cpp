#include "core/federation/protocol/mask_key.h"

#include "core/base/digest.h"
#include "core/base/error.h"

#include <sodium.h>

namespace fcm {

MaskKey::MaskKey() : MaskKey(random_bytes(crypto_box_SEEDBYTES)) {}

MaskKey::MaskKey(std::string_view seed) {
    crypto_box_seed_keypair(public_.data(), secret_.data(), digest_of(seed).data());
}

MaskKey::~MaskKey() { sodium_memzero(secret_.data(), secret_.size()); }

void MaskKey::add_masks(std::span<std::uint64_t> words, std::span<const PublicKey> others, const Digest& round) const {
    std::vector<std::uint64_t> stream(words.size());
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
            std::ranges::transform(words, stream, words.begin(), std::plus());
        } else {
            std::ranges::transform(words, stream, words.begin(), std::minus());
        }
    }
    sodium_memzero(stream.data(), std::span(stream).size_bytes());
}

std::optional<std::vector<double>> unmasked_total(std::span<const GridValues* const> sites) {
    std::vector<std::uint64_t> words(sites.front()->masked.size());
    for (const GridValues* site : sites) {
        std::ranges::transform(words, site->masked, words.begin(), std::plus());
    }
    // Masks that did not cancel leave words all over their range.
    const std::uint64_t reach = sites.size() << 31U;
    if (std::ranges::any_of(words, [reach](std::uint64_t word) { return word + reach > 2 * reach; })) {
        return std::nullopt;
    }
    std::vector<double> total(words.size());
    std::ranges::transform(words, total.begin(), [grid = sites.front()->grid](std::uint64_t word) {
        return static_cast<double>(static_cast<std::int64_t>(word)) * grid;
    });
    return total;
}

} // namespace fcm
