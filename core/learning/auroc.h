#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace fcm {

/// An area under the ROC curve, with its 95% interval.
struct Auroc {
    double value = 0.5;
    double low = 0;
    double high = 1;

    bool operator==(const Auroc&) const = default;
};

/// An estimate of the area and its variance, kept within 0 to 1.
Auroc auroc_with_interval(double area, double variance);

/// Records with a logit and a target (0, 1, or negative if it is unknown) for each label, row by row.
struct ScoredRecords {
    std::span<const float> logits;
    std::span<const float> targets;
    std::span<const std::int64_t> patient_starts; ///< Into the records, with the end as a last entry
    std::int64_t labels = 0;
};

/// One label's logits, where its outcome is known.
struct LabelLogits {
    LabelLogits() = default;
    LabelLogits(const ScoredRecords& records, std::int64_t label);

    void add(const ScoredRecords& records, std::int64_t cell);
    [[nodiscard]] bool has_both() const { return !positives.empty() && !negatives.empty(); }

    std::vector<float> positives;
    std::vector<float> negatives;
};

struct LabelAuroc {
    std::optional<Auroc> auroc; ///< None unless there are both positives and negatives
    std::int64_t positives = 0;

    bool operator==(const LabelAuroc&) const = default;
};

struct MultiLabelAuroc {
    std::vector<LabelAuroc> labels;
    std::optional<Auroc> macro; ///< The mean over the labels that have one

    bool operator==(const MultiLabelAuroc&) const = default;
};

/// Over the records of `patients`. Intervals allow for a patient's records being alike (Obuchowski 1997).
MultiLabelAuroc exact_auroc(const ScoredRecords& records, std::span<const std::int64_t> patients);

/// The macro figure over all the records, without the cost of intervals.
std::optional<double> macro_auroc(const ScoredRecords& records);

} // namespace fcm
