#include "core/learning/calibration.h"

#include <Eigen/LU>

#include <numeric>

namespace fcm {
namespace {

/// A line is fitted as its height at this logit and its slope, which a prior can take to be independent.
constexpr double pivot = -3;
constexpr double height_doubt = 1.5;
constexpr double slope_doubt = 0.5;
constexpr double least_slope = 0.1;
constexpr double steepest_slope = 10;

/// The log-likelihood's slope and curvature, and what noise adds to the variance of that slope.
struct Moments {
    Eigen::Vector2d score = Eigen::Vector2d::Zero();
    Eigen::Matrix2d curvature = Eigen::Matrix2d::Zero();
    Eigen::Matrix2d noise = Eigen::Matrix2d::Zero();

    /// `patients` is the sum of the two counts, or a steadier estimate of it.
    void add(const LogitLine& line, double logit, double positives, double negatives, double patients) {
        const Eigen::Vector2d input(1, logit - pivot);
        const double chance = probability_of(line(logit));
        score += input * ((positives * (1 - chance)) - (negatives * chance));
        curvature += input * input.transpose() * (patients * chance * (1 - chance));
    }
};

/// What is believed of a line before its patients are seen. A `weight` next to 0 gives the plain fit.
struct Prior {
    double slope = 1;
    double weight = 1;
};

/// Newton's method.
LogitLine fit(const std::function<Moments(const LogitLine&)>& moments_at, Prior belief) {
    constexpr int most_steps = 100;
    constexpr double settled = 1e-5;
    const Eigen::Vector2d start(pivot, belief.slope);
    const Eigen::Matrix2d prior =
        (belief.weight * Eigen::Vector2d(height_doubt, slope_doubt).cwiseAbs2().cwiseInverse()).asDiagonal();
    Eigen::Vector2d point = start;
    const auto line = [&] { return LogitLine{point[1], point[0] - (point[1] * pivot)}; };
    for (int step = 0; step < most_steps; ++step) {
        const auto [score, curvature, noise] = moments_at(line());
        const Eigen::Matrix2d trust = curvature * (curvature + noise + (1e-9 * Eigen::Matrix2d::Identity())).inverse();
        const Eigen::Vector2d change =
            ((trust * curvature) + prior).inverse() * ((trust * score) + (prior * (start - point)));
        if (!change.allFinite() || change.norm() < settled) {
            break;
        }
        // Far from the answer, a whole step overshoots.
        point += change / std::max(1.25, std::abs(change[0]) + (4 * std::abs(change[1])));
    }
    return line();
}

LogitLine rising(const LogitLine& line) {
    const double slope = std::clamp(line.slope, least_slope, steepest_slope);
    return {slope, line(pivot) - (slope * pivot)};
}

LogitLine fit_records(std::span<const float> positives, std::span<const float> negatives, double prior_weight) {
    return fit(
        [&](const LogitLine& line) {
            Moments moments;
            std::ranges::for_each(positives, [&](float logit) { moments.add(line, logit, 1, 0, 1); });
            std::ranges::for_each(negatives, [&](float logit) { moments.add(line, logit, 0, 1, 1); });
            return moments;
        },
        {.weight = prior_weight});
}

Eigen::Matrix2d covariance_of(const std::array<ScoreBins, 2>& weights, double deviation) {
    const double both = noise_covariance(weights[0], weights[1]);
    return deviation * deviation *
           Eigen::Matrix2d{{noise_covariance(weights[0], weights[0]), both},
                           {both, noise_covariance(weights[1], weights[1])}};
}

/// A rare label gets small gradients, so a run leaves its logits too close together. Noise often hides by how much.
double expected_slope(const LabelCounts& counts) {
    constexpr double common_share = 0.1;
    constexpr double rarest_share = 0.02;
    constexpr double power = 1.0 / 3;
    const double cases = std::reduce(counts.positives.begin(), counts.positives.end());
    const double others = std::reduce(counts.negatives.begin(), counts.negatives.end());
    return std::pow(common_share / std::clamp(cases / std::max(1.0, cases + others), rarest_share, common_share),
                    power);
}

LogitLine fit_counts(const LabelCounts& counts) {
    const ScoreBins positives = cleaned(counts.positives);
    const ScoreBins negatives = cleaned(counts.negatives);
    return fit(
        [&](const LogitLine& line) {
            Moments moments;
            std::array<ScoreBins, 2> of_positives{};
            std::array<ScoreBins, 2> of_negatives{};
            for (std::int64_t bin = 0; bin < score_bins; ++bin) {
                const double logit = bin_edge(static_cast<double>(bin) + 0.5);
                moments.add(line, logit, counts.positives.at(bin), counts.negatives.at(bin),
                            positives.at(bin) + negatives.at(bin));
                const double chance = probability_of(line(logit));
                for (const auto [part, input] : std::views::enumerate(std::array{1.0, logit - pivot})) {
                    of_positives.at(part).at(bin) = input * (1 - chance);
                    of_negatives.at(part).at(bin) = input * chance;
                }
            }
            moments.noise =
                covariance_of(of_positives, counts.positive_noise) + covariance_of(of_negatives, counts.negative_noise);
            return moments;
        },
        {.slope = expected_slope(counts), .weight = 2});
}

} // namespace

std::vector<LogitLine> calibrations(const NoisedHistograms& histograms) {
    return histograms.counts() | std::views::transform(fit_counts) | std::views::transform(rising) |
           std::ranges::to<std::vector>();
}

std::vector<LogitLine> calibrations(const ScoredRecords& records) {
    std::vector<LogitLine> lines;
    for (std::int64_t label = 0; label < records.labels; ++label) {
        const LabelLogits logits(records, label);
        lines.push_back(rising(fit_records(logits.positives, logits.negatives, 1)));
    }
    return lines;
}

std::optional<LogitLine> fitted_line(std::span<const float> positives, std::span<const float> negatives) {
    if (positives.empty() || negatives.empty() || std::ranges::min(positives) >= std::ranges::max(negatives) ||
        std::ranges::min(negatives) >= std::ranges::max(positives)) {
        return std::nullopt;
    }
    return fit_records(positives, negatives, 1e-6);
}

std::vector<float> calibrated(const ModelShape& shape, std::vector<float> weights, std::span<const LogitLine> lines) {
    const auto biases = shape.layers_size() - shape.outputs;
    for (auto index = shape.hidden > 0 ? shape.first_layer_size() : 0; !lines.empty() && index < shape.layers_size();
         index += shape.outputs) {
        for (const auto [weight, line] : std::views::zip(std::span(weights).subspan(index), lines)) {
            const double shift = index == biases ? line.intercept / ModelShape::bias_input : 0;
            weight =
                static_cast<float>(std::clamp<double>((line.slope * weight) + shift, -largest_weight, largest_weight));
        }
    }
    return weights;
}

} // namespace fcm
