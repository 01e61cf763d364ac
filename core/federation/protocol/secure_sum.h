#pragma once

#include "core/federation/protocol/messages.h"

// Pairwise masks that cancel in the total (Bonawitz et al. 2017, without its recovery from dropouts).

namespace fcm {

/// A site's X25519 key for one run, from the operating system's generator. The secret half is wiped on destruction.
class MaskKey {
public:
    MaskKey();
    /// The same key for the same `seed`, which must be secret and random: for a run that outlasts its process.
    explicit MaskKey(std::string_view seed);
    MaskKey(const MaskKey&) = delete;
    MaskKey& operator=(const MaskKey&) = delete;
    ~MaskKey();

    [[nodiscard]] const PublicKey& public_key() const { return public_; }

    /// `values` in fixed point, plus a mask shared with each of `others`, modulo 2⁶⁴. The masks cancel only among sites
    /// that give the same `round`, which a site must never give twice.
    [[nodiscard]] std::vector<std::uint64_t> mask(std::span<const float> values, std::span<const PublicKey> others,
                                                  const Digest& round) const;

private:
    PublicKey public_{};
    std::array<unsigned char, 32> secret_{};
};

/// Adds one site's masked values to the total.
void add_masked(std::span<std::uint64_t> total, std::span<const std::uint64_t> masked);

/// The sum of the sites' values, once all of them are in `total`.
std::vector<float> unmasked(std::span<const std::uint64_t> total);

} // namespace fcm
