#include "core/learning/score_histogram.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace fcm {
namespace {

constexpr double bin_width = 0.45;
constexpr double lowest_edge = -9.45;
/// The cosine between the vectors of neighbouring bins.
constexpr double likeness = 0.85;
/// Positives are few, so they get most of the squared length.
constexpr double positive_share = 0.75;

double positive_scale() { return std::sqrt(positive_share); }
double negative_scale(std::int64_t labels) { return std::sqrt((1 - positive_share) / static_cast<double>(labels)); }
double novelty(std::int64_t bin) { return bin == 0 ? 1 : std::sqrt(1 - (likeness * likeness)); }

double total(const ScoreBins& bins) { return std::reduce(bins.begin(), bins.end()); }

/// Returns the squared length.
double encode(const ScoreBins& counts, std::span<double> values) {
    double squared = 0;
    double carried = 0;
    for (std::int64_t bin = score_bins - 1; bin >= 0; --bin) {
        carried = counts.at(bin) + (likeness * carried);
        values[bin] = novelty(bin) * carried;
        squared += values[bin] * values[bin];
    }
    return squared;
}

ScoreBins decode(std::span<const double> values, double scale) {
    ScoreBins counts{};
    for (std::int64_t bin = 0; bin < score_bins; ++bin) {
        const double next = bin + 1 < score_bins ? values[bin + 1] / novelty(bin + 1) : 0;
        counts.at(bin) = ((values[bin] / novelty(bin)) - (likeness * next)) / scale;
    }
    return counts;
}

/// `clips` cuts the positives of all the labels together to a length of 1. A label's negatives, and what its positives
/// lose by that, add up to at most 1 for a patient, so they need no clipping.
void encode_labels(std::span<const LabelCounts> labels, bool clips, std::span<double> values) {
    const auto own = [&](std::int64_t label) { return values.subspan(label * histogram_size, histogram_size); };
    double squared = 0;
    for (const auto [label, counts] : std::views::enumerate(labels)) {
        encode(counts.negatives, own(label));
        squared += encode(counts.positives, own(label).subspan(score_bins));
    }
    const double kept = clips ? 1 / std::sqrt(std::max(1.0, squared)) : 1;
    const double negative = negative_scale(std::ssize(labels));
    for (const auto [label, counts] : std::views::enumerate(labels)) {
        for (std::int64_t bin = 0; bin < score_bins; ++bin) {
            own(label)[bin] *= negative;
            own(label)[score_bins + bin] *= kept * positive_scale();
        }
        own(label).back() = negative * (1 - kept) * total(counts.positives);
    }
}

/// For each bin, the share of the counts below its middle.
ScoreBins shares_below(const ScoreBins& counts) {
    ScoreBins below{};
    const double all = total(counts);
    for (double running = 0; auto [share, count] : std::views::zip(below, counts)) {
        share = (running + (count / 2)) / all;
        running += count;
    }
    return below;
}

bool stands_out(const ScoreBins& counts, double noise) {
    constexpr double least_patients = 1e-3;
    ScoreBins ones{};
    ones.fill(1);
    return total(counts) > least_patients + (2 * noise * std::sqrt(noise_covariance(ones, ones)));
}

struct Estimate {
    double area = 0; ///< Noise may take it outside 0 to 1. A mean is of these, so that it is not pulled inwards.
    double variance = 0;

    [[nodiscard]] Auroc with_interval() const {
        constexpr double z = 1.959964;
        // So that an estimate far outside the range still claims some doubt.
        constexpr double least_reach = 0.7;
        const double value = std::clamp(area, 0.0, 1.0);
        const double deviation = std::sqrt(variance);
        return {value, std::max(0.0, std::min(value - (least_reach * deviation), area - (z * deviation))),
                std::min(1.0, std::max(value + (least_reach * deviation), area + (z * deviation)))};
    }
};

Estimate estimate(const LabelCounts& counts) {
    const ScoreBins below = shares_below(counts.negatives);
    const double area =
        std::inner_product(below.begin(), below.end(), counts.positives.begin(), 0.0) / total(counts.positives);
    const double value = std::clamp(area, 0.0, 1.0);
    // The delta method: the area moves with a bin by that bin's place in the other class.
    const auto from_noise = [](const ScoreBins& own, const ScoreBins& other, double typical, double noise) {
        ScoreBins slopes = shares_below(cleaned(other));
        std::ranges::for_each(slopes, [&](double& slope) { slope -= typical; });
        return noise_covariance(slopes, slopes) * std::pow(noise / total(own), 2);
    };
    const double fewer = std::min(total(counts.positives), total(counts.negatives));
    const double from_sampling = std::max(value * (1 - value) / (2 * fewer), std::pow(0.5 / fewer, 2));
    return {area, from_noise(counts.positives, counts.negatives, value, counts.positive_noise) +
                      from_noise(counts.negatives, counts.positives, 1 - value, counts.negative_noise) + from_sampling};
}

ScoreBins normal_counts(double count, double mean, double deviation) {
    const auto below = [&](std::int64_t bin) {
        return std::erfc((mean - bin_edge(bin)) / deviation / std::numbers::sqrt2) / 2;
    };
    ScoreBins counts{};
    for (std::int64_t bin = 0; bin < score_bins; ++bin) {
        counts.at(bin) = count * (below(bin + 1) - below(bin));
    }
    return counts;
}

} // namespace

std::int64_t bin_of(double logit) {
    const double bin = std::floor((logit - lowest_edge) / bin_width);
    return bin > 0 ? static_cast<std::int64_t>(std::min<double>(bin, score_bins - 1)) : 0;
}

double bin_edge(double bin) { return lowest_edge + (bin * bin_width); }

ExactSum score_histograms(const ScoredRecords& records, std::span<const double> shares) {
    ExactSum sum(histogram_size * records.labels, 1);
    std::vector<double> values(sum.values().size());
    std::vector<LabelCounts> own;
    for (std::size_t patient = 0; const auto [begin, end] : std::views::pairwise(records.patient_starts)) {
        own.assign(records.labels, {});
        for (auto cell = begin * records.labels; cell < end * records.labels; ++cell) {
            LabelCounts& counts = own[cell % records.labels];
            (records.targets[cell] > 0 ? counts.positives : counts.negatives).at(bin_of(records.logits[cell])) +=
                records.targets[cell] < 0 ? 0 : 1 / static_cast<double>(end - begin);
        }
        encode_labels(own, /*clips=*/true, values);
        sum.add(values, shares.empty() ? 1 : shares[patient++]);
    }
    return sum;
}

NoisedHistograms NoisedHistograms::of(std::span<const LabelCounts> labels, double deviation) {
    NoisedHistograms histograms{std::vector<double>(labels.size() * histogram_size), deviation};
    encode_labels(labels, /*clips=*/false, histograms.values);
    return histograms;
}

void NoisedHistograms::add(std::span<const double> others, double their_deviation) {
    values.resize(others.size());
    std::ranges::transform(values, others, values.begin(), std::plus());
    deviation = std::hypot(deviation, their_deviation);
}

std::vector<LabelCounts> NoisedHistograms::counts() const {
    // Of a label's positives, clipping takes about this share.
    constexpr double usual_loss = 0.2;
    const auto labels = std::ssize(values) / histogram_size;
    std::vector<LabelCounts> all;
    for (const std::span<const double> own : values | std::views::chunk(histogram_size) | std::views::take(labels)) {
        const double negative_noise = deviation / negative_scale(labels);
        const double kept = total(decode(own.subspan(score_bins), positive_scale()));
        double scale = positive_scale();
        if (kept > 0) {
            const double trust = 1 / (1 + std::pow(negative_noise / (usual_loss * kept), 2));
            scale /= 1 + (trust * std::max(0.0, own.back()) / negative_scale(labels) / kept);
        }
        all.push_back({decode(own, negative_scale(labels)), decode(own.subspan(score_bins), scale), negative_noise,
                       deviation / scale});
    }
    return all;
}

double NoisedHistograms::patients() const {
    const auto labels = counts();
    double cells = 0;
    for (const LabelCounts& label : labels) {
        cells += total(label.negatives) + total(label.positives);
    }
    return std::max(0.0, cells / std::max<double>(1, labels.size()));
}

double noise_covariance(const ScoreBins& one, const ScoreBins& other) {
    double sum = one.front() * other.front();
    for (std::int64_t bin = 1; bin < score_bins; ++bin) {
        sum += (one.at(bin) - (likeness * one.at(bin - 1))) * (other.at(bin) - (likeness * other.at(bin - 1))) /
               std::pow(novelty(bin), 2);
    }
    return sum;
}

ScoreBins cleaned(const ScoreBins& counts) {
    // Midway between the highest running total so far and the lowest to come.
    ScoreBins running{};
    std::partial_sum(counts.begin(), counts.end(), running.begin());
    const double all = std::max(0.0, running.back());
    ScoreBins result{};
    for (std::int64_t bin = 0; bin < score_bins; ++bin) {
        result.at(bin) = std::clamp(std::midpoint(std::ranges::max(std::span(running).first(bin + 1)),
                                                  std::ranges::min(std::span(running).subspan(bin))),
                                    0.0, all);
    }
    std::adjacent_difference(result.begin(), result.end(), result.begin());
    return result;
}

MultiLabelAuroc histogram_auroc(const NoisedHistograms& histograms) {
    MultiLabelAuroc result;
    Estimate sum;
    double defined = 0;
    for (const LabelCounts& counts : histograms.counts()) {
        auto& entry =
            result.labels.emplace_back(LabelAuroc{.positives = std::llround(std::max(0.0, total(counts.positives)))});
        if (stands_out(counts.negatives, counts.negative_noise) &&
            stands_out(counts.positives, counts.positive_noise)) {
            const Estimate own = estimate(counts);
            entry.auroc = own.with_interval();
            sum = {sum.area + own.area, sum.variance + own.variance};
            ++defined;
        }
    }
    if (defined > 0) {
        result.macro = Estimate{sum.area / defined, sum.variance / (defined * defined)}.with_interval();
    }
    return result;
}

MultiLabelAuroc forecast_auroc(double patients, std::span<const double> positives, double deviation) {
    // As a private model's logits lie. The means are 1.28 deviations of a difference apart.
    constexpr double negative_mean = -4.5;
    constexpr double positive_mean = -1.5;
    constexpr double negative_spread = 1.2;
    constexpr double positive_spread = 2;
    std::vector<LabelCounts> expected;
    for (const double count : positives) {
        expected.push_back({normal_counts(patients - count, negative_mean, negative_spread),
                            normal_counts(count, positive_mean, positive_spread)});
    }
    return histogram_auroc(NoisedHistograms::of(expected, deviation));
}

} // namespace fcm
