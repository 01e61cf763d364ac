#include "core/learning/auroc.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fcm {
namespace {

/// The share of `sorted` below `value`, with ties as halves.
double share_below(const std::vector<float>& sorted, float value) {
    const auto low = std::ranges::lower_bound(sorted, value);
    const auto high = low != sorted.end() && *low == value ? std::upper_bound(low, sorted.end(), value) : low;
    return static_cast<double>((low - sorted.begin()) + (high - sorted.begin())) /
           (2 * static_cast<double>(sorted.size()));
}

/// Sorts the positives.
double area_of(LabelLogits& logits) {
    std::ranges::sort(logits.positives);
    double below = 0;
    for (const float negative : logits.negatives) {
        below += share_below(logits.positives, negative);
    }
    return 1 - (below / static_cast<double>(logits.negatives.size()));
}

/// From each patient's influence on the area. The ranks of a few cases, all in order, would claim no doubt at all, so
/// the variance is at least `least_variance`.
Auroc with_interval(double area, std::span<const double> influences, double least_variance) {
    const auto count = static_cast<double>(influences.size());
    const double squares = std::inner_product(influences.begin(), influences.end(), influences.begin(), 0.0);
    return auroc_with_interval(area, std::max(least_variance, squares * count / std::max(1.0, count - 1)));
}

} // namespace

LabelLogits::LabelLogits(const ScoredRecords& records, std::int64_t label) {
    for (std::int64_t cell = label; cell < std::ssize(records.logits); cell += records.labels) {
        add(records, cell);
    }
}

void LabelLogits::add(const ScoredRecords& records, std::int64_t cell) {
    if (records.targets[cell] >= 0) {
        (records.targets[cell] > 0 ? positives : negatives).push_back(records.logits[cell]);
    }
}

Auroc auroc_with_interval(double area, double variance) {
    // Wilson's score interval for a share with this variance, which is lopsided near 1, as it should be.
    constexpr double z = 1.959964;
    const double value = std::clamp(area, 0.0, 1.0);
    const double spread = z * z * variance / std::max(value * (1 - value), std::sqrt(variance));
    const double centre = (value + (spread / 2)) / (1 + spread);
    const double half = std::sqrt((spread * value * (1 - value)) + (spread * spread / 4)) / (1 + spread);
    return {
        .value = value, .low = std::clamp(centre - half, 0.0, value), .high = std::clamp(centre + half, value, 1.0)};
}

MultiLabelAuroc exact_auroc(const ScoredRecords& records, std::span<const std::int64_t> patients) {
    MultiLabelAuroc result;
    std::vector<double> macro_influences(patients.size());
    double area_sum = 0;
    double least_variance_sum = 0;
    double defined = 0;
    for (std::int64_t label = 0; label < records.labels; ++label) {
        const auto for_each_cell = [&](auto visit) {
            for (const auto [position, patient] : std::views::enumerate(patients)) {
                for (auto r = records.patient_starts[patient]; r < records.patient_starts[patient + 1]; ++r) {
                    visit(position, (r * records.labels) + label);
                }
            }
        };
        LabelLogits classes;
        for_each_cell([&](std::int64_t, std::int64_t cell) { classes.add(records, cell); });
        auto& entry = result.labels.emplace_back(LabelAuroc{.positives = std::ssize(classes.positives)});
        if (!classes.has_both()) {
            continue;
        }
        const double area = area_of(classes);
        std::ranges::sort(classes.negatives);
        const auto positives = static_cast<double>(classes.positives.size());
        const auto negatives = static_cast<double>(classes.negatives.size());
        std::vector<double> influences(patients.size());
        for_each_cell([&](std::int64_t position, std::int64_t cell) {
            if (records.targets[cell] < 0) {
                return;
            }
            const float logit = records.logits[cell];
            const double influence = records.targets[cell] > 0
                                         ? (share_below(classes.negatives, logit) - area) / positives
                                         : (1 - share_below(classes.positives, logit) - area) / negatives;
            influences[position] += influence;
            macro_influences[position] += influence;
        });
        // As if one case of the rarer class had fallen half way among the other.
        const double least_variance = std::pow(0.5 / std::min(positives, negatives), 2);
        entry.auroc = with_interval(area, influences, least_variance);
        area_sum += area;
        least_variance_sum += least_variance;
        ++defined;
    }
    if (defined > 0) {
        for (double& influence : macro_influences) {
            influence /= defined;
        }
        result.macro = with_interval(area_sum / defined, macro_influences, least_variance_sum / (defined * defined));
    }
    return result;
}

std::optional<double> macro_auroc(const ScoredRecords& records) {
    double area_sum = 0;
    double defined = 0;
    for (std::int64_t label = 0; label < records.labels; ++label) {
        if (LabelLogits classes(records, label); classes.has_both()) {
            area_sum += area_of(classes);
            ++defined;
        }
    }
    return defined > 0 ? std::optional(area_sum / defined) : std::nullopt;
}

} // namespace fcm
