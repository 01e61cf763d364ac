#include "core/federation/run/paid_scores.h"

#include "core/learning/score_histogram.h"

#include <cmath>

namespace fcm {

MultiLabelAuroc paid_scores(const Evaluation& evaluation, std::int64_t labels) {
    std::vector<double> total(2 * score_bins * labels);
    double answers = 0;
    for (const auto& histograms : evaluation.by_site) {
        if (!histograms.empty()) {
            std::ranges::transform(total, histograms, total.begin(), std::plus());
            ++answers;
        }
    }
    return histogram_auroc(total, evaluation.deviation * std::sqrt(answers));
}

std::vector<GroupScore> paid_groups(const Evaluation& evaluation, const Terms& terms) {
    std::vector<GroupScore> scores;
    for (const auto [name, histograms] : std::views::zip(terms.sites, evaluation.by_site)) {
        if (!histograms.empty()) {
            scores.push_back({terms.study.sites ? "site" : "hospital", name,
                              std::llround(histogram_patients(histograms)),
                              histogram_auroc(histograms, evaluation.deviation).macro});
        }
    }
    return scores;
}

} // namespace fcm
