#include "core/learning/evidence.h"

#include <set>

namespace fcm {
namespace {

constexpr int percents = 100;
constexpr double points_of_a_curve = 60;
constexpr auto bin_tops = std::to_array({0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1.0});

/// The records that have one score.
struct Tie {
    double score = 0;
    double positives = 0;
    double negatives = 0;
};

/// `ties` are by falling score.
std::vector<OperatingPoint> curve_of(std::span<const Tie> ties, const Tie& all, double threshold) {
    std::set<double, std::greater<>> thresholds{threshold};
    for (int percent = 0; percent <= percents; ++percent) {
        thresholds.insert(static_cast<double>(percent) / percents);
    }
    for (double way = 0; const Tie& tie : ties) {
        way += (tie.positives / all.positives) + (tie.negatives / all.negatives);
        if (way >= 2 / points_of_a_curve) {
            thresholds.insert(tie.score);
            way = 0;
        }
    }
    std::vector<OperatingPoint> curve;
    Tie called;
    for (auto next = ties.begin(); const double least : thresholds) {
        for (; next != ties.end() && next->score >= least; ++next) {
            called = {0, called.positives + next->positives, called.negatives + next->negatives};
        }
        const double count = called.positives + called.negatives;
        curve.push_back({least, called.positives / all.positives, 1 - (called.negatives / all.negatives),
                         count > 0 ? std::optional(called.positives / count) : std::nullopt});
    }
    return curve;
}

LabelEvidence evidence_of(std::span<const Tie> ties, double threshold) {
    LabelEvidence evidence{.bins = std::vector<CalibrationBin>(bin_tops.size())};
    Tie all;
    for (const auto [score, positives, negatives] : ties) {
        const double count = positives + negatives;
        all = {all.score + (count * score), all.positives + positives, all.negatives + negatives};
        evidence.average_precision += positives > 0 ? positives * all.positives / (all.positives + all.negatives) : 0;
        evidence.brier += (positives * (1 - score) * (1 - score)) + (negatives * score * score);
        CalibrationBin& bin = evidence.bins[std::ranges::lower_bound(bin_tops, score) - bin_tops.begin()];
        bin = {bin.predicted + (count * score), bin.observed + positives, bin.records + count};
    }
    if (!(all.positives > 0 && all.negatives > 0)) {
        return {};
    }
    const double records = all.positives + all.negatives;
    evidence.prevalence = all.positives / records;
    evidence.mean_score = all.score / records;
    evidence.average_precision /= all.positives;
    evidence.brier /= records;
    std::erase_if(evidence.bins, [](const CalibrationBin& bin) { return bin.records < 1; });
    for (CalibrationBin& bin : evidence.bins) {
        bin = {bin.predicted / bin.records, bin.observed / bin.records, bin.records};
    }
    evidence.curve = curve_of(ties, all, threshold);
    return evidence;
}

} // namespace

const OperatingPoint& LabelEvidence::at(double threshold) const {
    return *std::ranges::min_element(curve, {},
                                     [=](const auto& point) { return std::abs(point.threshold - threshold); });
}

LabelEvidence exact_evidence(const LabelLogits& logits, double threshold) {
    std::map<float, Tie, std::greater<>> by_logit;
    std::ranges::for_each(logits.positives, [&](float logit) { ++by_logit[logit].positives; });
    std::ranges::for_each(logits.negatives, [&](float logit) { ++by_logit[logit].negatives; });
    std::vector<Tie> ties;
    ties.reserve(by_logit.size());
    for (const auto& [logit, tie] : by_logit) {
        ties.push_back({probability_of(logit), tie.positives, tie.negatives});
    }
    LabelEvidence evidence = evidence_of(ties, threshold);
    evidence.line = fitted_line(logits.positives, logits.negatives);
    return evidence;
}

LabelEvidence noised_evidence(const LabelCounts& counts, const LogitLine& line, double threshold) {
    // A bin's patients are spread evenly over it, so that a threshold within it counts a part of them.
    constexpr int parts = 8;
    const ScoreBins positives = cleaned(counts.positives);
    const ScoreBins negatives = cleaned(counts.negatives);
    std::vector<Tie> ties;
    for (auto part = (score_bins * parts) - 1; part >= 0; --part) {
        ties.push_back({probability_of(line(bin_edge((static_cast<double>(part) + 0.5) / parts))),
                        positives.at(part / parts) / parts, negatives.at(part / parts) / parts});
    }
    return evidence_of(ties, threshold);
}

} // namespace fcm
