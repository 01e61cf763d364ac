#include "core/federation/run/paid_scores.h"

#include "core/learning/score_histogram.h"

#include <cmath>

namespace fcm {

NoisedHistograms total_histograms(const Evaluation& evaluation) {
    NoisedHistograms total;
    for (const auto& histograms : evaluation.by_site) {
        if (!histograms.empty()) {
            total.add(histograms, evaluation.deviation);
        }
    }
    return total;
}

std::vector<GroupScore> paid_groups(const Evaluation& evaluation, const Terms& terms) {
    std::vector<GroupScore> scores;
    for (const auto [name, histograms] : std::views::zip(terms.sites, evaluation.by_site)) {
        if (!histograms.empty()) {
            const NoisedHistograms own{histograms, evaluation.deviation};
            scores.push_back({terms.study.sites ? "site" : "hospital", name, std::llround(own.patients()),
                              histogram_auroc(own).macro});
        }
    }
    return scores;
}

} // namespace fcm
