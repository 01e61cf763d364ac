#pragma once

#include "core/federation/study/privacy_plan.h"

#include <array>

namespace fcm {

using Digest = std::array<unsigned char, 32>;
using PublicKey = std::array<unsigned char, 32>;

Digest digest_of(std::string_view bytes);

/// What every party agrees to before a run. A site must come by these without relying on the coordinator.
struct Terms {
    Study study;
    std::vector<std::string> labels;
    std::string vocabulary;
    ModelShape shape;
    std::vector<std::string> sites;
    std::vector<PublicKey> keys; ///< One for each site, with secure sum
    /// The hash of the Offer from which all but the keys follow. Parties of different releases agree on it.
    std::string offer;
    PrivacyPlan plan; ///< Which each party works out for itself from the above

    /// Every message carries it.
    [[nodiscard]] Digest digest() const;
};

} // namespace fcm
