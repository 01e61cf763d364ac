#pragma once

#include "core/federation/protocol/terms.h"
#include "core/privacy/outlet.h"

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

    /// Adds a mask shared with each of `others`, modulo 2⁶⁴. The masks cancel only among sites that give the same
    /// `round`, which a site must never give twice.
    void add_masks(std::span<std::uint64_t> words, std::span<const PublicKey> others, const Digest& round) const;

private:
    PublicKey public_{};
    std::array<unsigned char, 32> secret_{};
};

/// The sum of a round's values, which are equally many at each site. None if the masks do not cancel.
std::optional<std::vector<double>> unmasked_total(std::span<const GridValues* const> sites);

} // namespace fcm
