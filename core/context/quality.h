#pragma once

#include <span>
#include <vector>

namespace fcm {

inline constexpr double default_context_alpha = 0.3;

/// The features of one hospital that its quality score is made from.
struct QualityInputs {
    double notes = 0;
    double mean_length = 0; ///< Words
    double flesch_kincaid = 0;
    double smog = 0;
    double windowed_type_token_ratio = 0;
    double sentence_length = 0;  ///< Words
    double semantic_entropy = 0; ///< Bits
};

/// Each in 0..1, relative to the other hospitals.
struct QualityScores {
    double volume = 0;
    double complexity = 0;
    double diversity = 0;
    double quality = 0; ///< The mean of the three
};

/// Divides each feature by its largest value among the hospitals. Negative values count as 0.
std::vector<QualityScores> quality_scores(std::span<const QualityInputs> hospitals);

/// α · quality / Σ quality + (1 − α) · size / Σ size, which add up to 1. With α = 0 this is FedAvg.
/// Negative sizes, as noise can make, count as 0. Throws SettingError unless α is in 0..1.
std::vector<double> context_weights(std::span<const QualityScores> scores, std::span<const double> sizes, double alpha);

} // namespace fcm
