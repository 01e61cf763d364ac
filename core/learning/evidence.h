#pragma once

#include "core/learning/calibration.h"

// What a paper on a prediction model reports of each label, beyond its AUROC.

namespace fcm {

/// If every score of at least `threshold` is called positive.
struct OperatingPoint {
    double threshold = 0;
    double sensitivity = 0;
    double specificity = 0;
    std::optional<double> ppv; ///< None if no record is called positive
};

/// Records of similar scores.
struct CalibrationBin {
    double predicted = 0;
    double observed = 0;
    double records = 0;
};

/// Empty, unless there are both positives and negatives.
struct LabelEvidence {
    std::vector<OperatingPoint> curve; ///< By falling threshold: each whole percent, and others where the scores lie
    std::vector<CalibrationBin> bins;
    double prevalence = 0;
    double mean_score = 0;
    double average_precision = 0;
    double brier = 0;
    std::optional<LogitLine> line; ///< A slope of 1 and an intercept of 0 are right. Only from exact scores.

    /// The point of the curve that is nearest to the threshold. There must be one.
    [[nodiscard]] const OperatingPoint& at(double threshold) const;
};

/// The curve also has a point at `threshold`.
LabelEvidence exact_evidence(const LabelLogits& logits, double threshold);
/// Of the model as `line` calibrates it.
LabelEvidence noised_evidence(const LabelCounts& counts, const LogitLine& line, double threshold);

} // namespace fcm
