#include "core/federation/run/version_1_run.h"

#include "core/federation/methods/method.h"

#include <nlohmann/json.hpp>

namespace fcm {

void upgrade_version_1(RunResult& run, const nlohmann::ordered_json& plan) {
    run.has_sound_noise = false;
    run.study.knowledge = KnowledgeUse::none;
    run.study.strategy = run.study.strategy.value_or(run.study.secure_sum ? Strategy::fedavg : Strategy::context_aware);
    // It kept no parties, but a run across computers had only one clock.
    if (run.coverage == Coverage::paid_for && run.seconds > 0 && run.seconds == run.simulated_seconds) {
        run.parties.emplace();
    }
    run.plan.releases = method_of(run.study).releases(run.study, run.shape, static_cast<int>(run.sites.size()));
    for (Release& release : run.plan.releases) {
        if (release.task == Task::train) {
            release.noise = run.plan.noise;
        } else if (release.task == Task::evaluate) {
            const auto& noises = plan.at("score_noise");
            release.noise = noises.at(release.share > 0 ? 0 : noises.size() - 1);
        } else if (release.task == Task::choose_labels) {
            release.noise = plan.at("label_noise");
            release.failure_chance = plan.at("label_delta");
        } else {
            release.noise = plan.at(release.name + "_noise");
        }
    }
}

void upgrade_version_1(std::vector<double>& histograms, std::int64_t labels) {
    constexpr std::array middles{-7.0, -5.9, -5.0, -4.4, -3.9, -3.5, -3.1, -2.6, -2.1, -1.4, -0.4, 1.0};
    constexpr double positive_share = 0.6;
    if (std::ssize(histograms) != 2 * std::ssize(middles) * labels) {
        return;
    }
    std::vector<LabelCounts> counts(labels);
    for (const auto [own, bins] : std::views::zip(counts, histograms | std::views::chunk(2 * middles.size()))) {
        for (const auto [bin, logit] : std::views::enumerate(middles)) {
            own.negatives.at(bin_of(logit)) = bins[bin] / std::sqrt((1 - positive_share) / static_cast<double>(labels));
            own.positives.at(bin_of(logit)) = bins[bin + std::ssize(middles)] / std::sqrt(positive_share);
        }
    }
    histograms = NoisedHistograms::of(counts, 0).values;
}

} // namespace fcm
