#pragma once

#include "core/federation/study.h"
#include "core/learning/engine/engine.h"

#include <array>

// What passes between a coordinator and a site. A message's size depends on the terms alone, never on a patient.

namespace fcm {

using Digest = std::array<unsigned char, 32>;
using PublicKey = std::array<unsigned char, 32>;

Digest digest_of(std::string_view bytes);

/// Weights and updates beyond this are refused. Within it, no patient's gradient can overflow.
inline constexpr float largest_weight = 1e6F;
bool are_sound(std::span<const float> weights);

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

    /// Every message carries it.
    [[nodiscard]] Digest digest() const;
};

enum class Task : std::uint8_t { describe, train, evaluate };

struct Request {
    Digest terms{};
    Task task = Task::describe;
    /// Rises with each request to a site. The sites of one synchronous round get the same number.
    std::uint32_t sequence = 0;
    std::uint32_t evaluation = 0; ///< A position in PrivacyPlan::score_noise
    double learning_rate = 0;
    std::vector<std::uint32_t> roster; ///< The sites of a secure sum, in rising order
    std::vector<float> weights;
};

struct Reply {
    Digest terms{};
    Task task = Task::describe;
    std::uint32_t sequence = 0;
    /// Noised. To describe: the size, any context, and any frame's sum. To evaluate: the score histograms.
    std::vector<double> statistics;
    std::vector<float> update;         ///< The change to the weights, but for their frame
    std::vector<std::uint64_t> masked; ///< With secure sum, in place of `update`
};

std::string encode(const Request& request);
std::string encode(const Reply& reply);
/// These throw Error for bytes that are cut short, too long, or of another version of the protocol.
Request decode_request(std::string_view bytes);
Reply decode_reply(std::string_view bytes);

} // namespace fcm
