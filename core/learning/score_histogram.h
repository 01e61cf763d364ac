#pragma once

#include "core/learning/auroc.h"
#include "core/privacy/exact_sum.h"

// AUROC that may leave a site: from histograms of scores, in fixed bins, to which noise is added.

namespace fcm {

inline constexpr std::int64_t score_bins = 12;

/// For each label, the bins of its negatives and then those of its positives. No patient changes the whole vector by a
/// Euclidean length of more than their share, which by default is 1.
ExactSum score_histograms(const ScoredRecords& records, std::span<const double> shares = {});

/// From a sum of score_histograms with Gaussian noise of `deviation` in each bin. Intervals include that noise. A label
/// whose positives or negatives are lost in the noise has no AUROC.
MultiLabelAuroc histogram_auroc(std::span<const double> histograms, double deviation);

/// An estimate of the number of patients in such a sum.
double histogram_patients(std::span<const double> histograms);

} // namespace fcm
