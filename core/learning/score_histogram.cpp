#include "core/learning/score_histogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fcm {
namespace {

/// Closest together around the logit at which a model starts, since a noisy one stays near it.
constexpr std::array<float, score_bins - 1> bin_edges{-6.5F, -5.3F, -4.6F, -4.1F, -3.7F, -3.3F,
                                                      -2.9F, -2.4F, -1.8F, -1,    0.3F};

/// Positives are few, so they get most of the squared length.
constexpr double positive_share = 0.6;

double positive_scale() { return std::sqrt(positive_share); }
double negative_scale(std::int64_t labels) { return std::sqrt((1 - positive_share) / static_cast<double>(labels)); }

double total(std::span<const double> bins) { return std::reduce(bins.begin(), bins.end()); }

struct Estimate {
    double area = 0;
    double variance = 0;
};

/// Negative bins are kept as they are, since cutting them off at 0 would pull the area towards a half.
Estimate estimate(std::span<const double> negatives, std::span<const double> positives, double deviation,
                  std::int64_t labels) {
    const double negative_total = total(negatives);
    const double positive_total = total(positives);
    std::array<double, score_bins> negatives_below{};
    std::array<double, score_bins> positives_above{};
    Estimate result;
    for (std::int64_t bin = 0; bin < score_bins; ++bin) {
        negatives_below.at(bin) = (total(negatives.first(bin)) + (negatives[bin] / 2)) / negative_total;
        positives_above.at(bin) = (total(positives.subspan(bin + 1)) + (positives[bin] / 2)) / positive_total;
        result.area += positives[bin] / positive_total * negatives_below.at(bin);
    }
    result.area = std::clamp(result.area, 0.0, 1.0);
    // The delta method. A bin varies by its noise, and by the Poisson chance of the patients in it.
    const auto variance = [&](double count, double scale, double slope) {
        return ((deviation * deviation) + (std::max(0.0, count) * scale)) * slope * slope;
    };
    for (std::int64_t bin = 0; bin < score_bins; ++bin) {
        result.variance +=
            variance(positives[bin], positive_scale(), (negatives_below.at(bin) - result.area) / positive_total) +
            variance(negatives[bin], negative_scale(labels), (positives_above.at(bin) - result.area) / negative_total);
    }
    return result;
}

} // namespace

ExactSum score_histograms(const ScoredRecords& records, std::span<const double> shares) {
    const auto size = static_cast<std::size_t>(2 * score_bins * records.labels);
    ExactSum sum(static_cast<std::int64_t>(size), 1);
    std::vector<double> own(size);
    const auto is_positive = [](std::size_t entry) { return entry / score_bins % 2 == 1; };
    for (std::size_t patient = 0; const auto [begin, end] : std::views::pairwise(records.patient_starts)) {
        const double share = shares.empty() ? 1 : shares[patient++];
        std::ranges::fill(own, 0);
        for (auto cell = begin * records.labels; cell < end * records.labels; ++cell) {
            const auto bin = std::ranges::upper_bound(bin_edges, records.logits[cell]) - bin_edges.begin();
            const auto histogram = (2 * (cell % records.labels)) + (records.targets[cell] > 0 ? 1 : 0);
            own[(histogram * score_bins) + bin] += records.targets[cell] < 0 ? 0 : 1 / static_cast<double>(end - begin);
        }
        // A label's negatives add up to at most 1, so they need no clipping.
        double squared = 0;
        for (std::size_t entry = 0; entry < size; ++entry) {
            squared += is_positive(entry) ? own[entry] * own[entry] : 0;
        }
        const double positive = positive_scale() / std::sqrt(std::max(1.0, squared));
        const double negative = negative_scale(records.labels);
        for (std::size_t entry = 0; entry < size; ++entry) {
            own[entry] *= is_positive(entry) ? positive : negative;
        }
        sum.add(own, share);
    }
    return sum;
}

MultiLabelAuroc histogram_auroc(std::span<const double> histograms, double deviation) {
    const auto labels = std::ssize(histograms) / (2 * score_bins);
    const double least_total = 2 * deviation * std::sqrt(score_bins);
    MultiLabelAuroc result;
    Estimate sum;
    double defined = 0;
    for (std::int64_t label = 0; label < labels; ++label) {
        const auto negatives = histograms.subspan(2 * label * score_bins, score_bins);
        const auto positives = histograms.subspan(((2 * label) + 1) * score_bins, score_bins);
        auto& entry = result.labels.emplace_back(
            LabelAuroc{.positives = std::llround(std::max(0.0, total(positives)) / positive_scale())});
        if (total(negatives) > least_total && total(positives) > least_total) {
            const auto [area, variance] = estimate(negatives, positives, deviation, labels);
            entry.auroc = auroc_with_interval(area, variance);
            sum = {.area = sum.area + area, .variance = sum.variance + variance};
            ++defined;
        }
    }
    if (defined > 0) {
        result.macro = auroc_with_interval(sum.area / defined, sum.variance / (defined * defined));
    }
    return result;
}

double histogram_patients(std::span<const double> histograms) {
    const auto labels = std::ssize(histograms) / (2 * score_bins);
    double cells = 0;
    for (std::int64_t histogram = 0; histogram < 2 * labels; ++histogram) {
        cells += total(histograms.subspan(histogram * score_bins, score_bins)) /
                 (histogram % 2 == 1 ? positive_scale() : negative_scale(labels));
    }
    return std::max(0.0, cells / static_cast<double>(labels));
}

} // namespace fcm
