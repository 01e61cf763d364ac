#include "core/federation/run/version_1_run.h"

#include "core/federation/methods/method.h"

#include <nlohmann/json.hpp>

namespace fcm {

void upgrade_version_1(RunResult& run, const nlohmann::ordered_json& plan) {
    run.has_sound_noise = false;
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

} // namespace fcm
