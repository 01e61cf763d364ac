#pragma once

#include "core/workflows/reviewing/review.h"

// Approving a batch of notes on the strength of a random sample. A workspace has one open batch at most.

namespace fcm {

inline constexpr double sign_off_confidence = 0.95;

/// The most unread notes that may have a miss, with sign_off_confidence, when `misses` of a sample drawn without
/// replacement had one. It is the exact hypergeometric bound.
std::int64_t bound_on_misses(std::int64_t batch, std::int64_t sample, std::int64_t misses);

struct BatchStanding {
    int level = 0;
    std::int64_t notes = 0;
    std::int64_t sample = 0;
    std::int64_t unread = 0; ///< Of the sample: neither approved nor held back
    /// Sampled notes that were held back, or whose masked text has changed since the draw.
    std::int64_t misses = 0;
    std::int64_t bound = 0;
};

/// The batch is every note now waiting for review, at one hospital or at all.
void draw_sample(Project& project, int level, std::int64_t size, std::optional<std::int64_t> hospital);
std::optional<BatchStanding> batch_standing(Project& project);

/// Approves the rest of the batch, and returns the edit that undoes that. Throws Error until the sample is all read.
ReviewEdit sign_off(Project& project, const Progress& progress = {});

} // namespace fcm
