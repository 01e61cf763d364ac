#pragma once

#include "core/learning/engine/engine.h"
#include "core/learning/score_histogram.h"

// Clipping and noise bias a model's logits. A straight line for each label turns them into probabilities (Platt 1999),
// and changes no ranking.

namespace fcm {

/// logit ↦ slope · logit + intercept
struct LogitLine {
    double slope = 1;
    double intercept = 0;

    [[nodiscard]] double operator()(double logit) const { return (slope * logit) + intercept; }
    bool operator==(const LogitLine&) const = default;
};

inline double probability_of(double logit) { return 1 / (1 + std::exp(-logit)); }

/// Both stay near the model's own logits where there is little to go on, and their slopes are above 0.
std::vector<LogitLine> calibrations(const NoisedHistograms& histograms);
std::vector<LogitLine> calibrations(const ScoredRecords& records);

/// The logistic regression of the outcomes on the logits, as a paper reports it. None if the classes do not overlap.
std::optional<LogitLine> fitted_line(std::span<const float> positives, std::span<const float> negatives);

/// The weights of the model whose logits are these lines of the old ones. Without lines, they stay.
std::vector<float> calibrated(const ModelShape& shape, std::vector<float> weights, std::span<const LogitLine> lines);

} // namespace fcm
