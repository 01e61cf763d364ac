#include "core/context/quality.h"

#include "core/base/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace fcm {
namespace {

/// Equal shares when there is nothing to divide.
std::vector<double> shares_of(auto&& values) {
    std::vector<double> shares;
    shares.reserve(values.size());
    for (const double value : values) {
        shares.push_back(std::max(0.0, value));
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) {
        share = total > 0 ? share / total : 1.0 / static_cast<double>(shares.size());
    }
    return shares;
}

} // namespace

std::vector<QualityScores> quality_scores(std::span<const QualityInputs> hospitals) {
    std::vector<QualityScores> scores(hospitals.size());
    const auto average = [&](double QualityScores::* score, std::initializer_list<double QualityInputs::*> features) {
        for (const auto feature : features) {
            const double largest = std::ranges::max(hospitals, {}, feature).*feature;
            for (std::size_t i = 0; i < hospitals.size() && largest > 0; ++i) {
                scores[i].*score += std::max(0.0, hospitals[i].*feature) / largest / features.size();
            }
        }
    };
    if (!hospitals.empty()) {
        using In = QualityInputs;
        average(&QualityScores::volume, {&In::notes, &In::mean_length});
        average(&QualityScores::complexity,
                {&In::flesch_kincaid, &In::smog, &In::windowed_type_token_ratio, &In::sentence_length});
        average(&QualityScores::diversity, {&In::semantic_entropy});
    }
    for (auto& each : scores) {
        each.quality = (each.volume + each.complexity + each.diversity) / 3;
    }
    return scores;
}

std::vector<double> context_weights(std::span<const QualityScores> scores, std::span<const double> sizes,
                                    double alpha) {
    if (!(alpha >= 0 && alpha <= 1)) {
        throw SettingError(fmt::format("Context α must be between 0 and 1, not {}.", alpha));
    }
    const auto by_quality = shares_of(scores | std::views::transform(&QualityScores::quality));
    auto weights = shares_of(sizes);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = (alpha * by_quality.at(i)) + ((1 - alpha) * weights[i]);
    }
    return weights;
}

} // namespace fcm
