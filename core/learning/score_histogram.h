#pragma once

#include "core/learning/auroc.h"
#include "core/privacy/exact_sum.h"

// Evidence that may leave a site: histograms of scores, in fixed bins, to which noise is added.
//
// A patient does not add 1 to a bin. They add a vector of length 1 that is much like those of the neighbouring bins.
// The noise on single bins is then larger, but it cancels in any sum whose weights change slowly from bin to bin, as
// those of an AUROC or a calibration do. This is a matrix mechanism (Li et al. 2010).

namespace fcm {

inline constexpr std::int64_t score_bins = 32;
/// For each label: its negatives, its positives, and the weight that clipping took from its positives.
inline constexpr std::int64_t histogram_size = (2 * score_bins) + 1;

using ScoreBins = std::array<double, score_bins>;

std::int64_t bin_of(double logit);
/// The lowest logit in the bin, if it were as wide as the others.
double bin_edge(double bin);

/// One label's patients by bin. With noise, a count may be negative.
struct LabelCounts {
    ScoreBins negatives{};
    ScoreBins positives{};
    double negative_noise = 0; ///< The deviation, in patients, before the bins are told apart
    double positive_noise = 0;
};

/// No patient changes the whole vector by a Euclidean length of more than their share, which by default is 1.
ExactSum score_histograms(const ScoredRecords& records, std::span<const double> shares = {});

/// A sum of score_histograms, with Gaussian noise of `deviation` in each value.
struct NoisedHistograms {
    std::vector<double> values;
    double deviation = 0;

    /// The sum that such patients would give, if each had one label at most.
    static NoisedHistograms of(std::span<const LabelCounts> labels, double deviation);
    void add(std::span<const double> others, double their_deviation);

    [[nodiscard]] std::vector<LabelCounts> counts() const;
    /// An estimate of their number.
    [[nodiscard]] double patients() const;

    bool operator==(const NoisedHistograms&) const = default;
};

/// The covariance of two weighted sums of the bins, for noise of deviation 1.
double noise_covariance(const ScoreBins& one, const ScoreBins& other);

/// Counts that are not negative, and have nearly the same running total.
ScoreBins cleaned(const ScoreBins& counts);

/// Intervals include the noise. A label whose positives or negatives are lost in it has no AUROC.
MultiLabelAuroc histogram_auroc(const NoisedHistograms& histograms);

/// What histogram_auroc would give for a model with an AUROC of 0.9, on so many held-out patients.
MultiLabelAuroc forecast_auroc(double patients, std::span<const double> positives, double deviation);

} // namespace fcm
