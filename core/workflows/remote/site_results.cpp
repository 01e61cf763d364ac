#include "core/workflows/remote/site_results.h"

#include "core/workflows/remote/remote_runs.h"

namespace fcm {

void keep_site_result(Workspace& workspace, const Offer& offer, std::string_view saved) {
    RunResult run = load_run(saved);
    const auto is_finite = [](const LogitLine& line) {
        return std::isfinite(line.slope) && std::isfinite(line.intercept);
    };
    if (run.shape != offer.shape || run.labels != offer.study.labels || run.sites.size() != offer.sites.size() ||
        !are_sound(run.weights) || !std::ranges::all_of(run.calibration, is_finite)) {
        throw Error("The model that came back is not that of the study.");
    }
    run.study = offer.study;
    run.coverage = Coverage::paid_for;
    run.plan = offer.plan();
    run.epsilon = run.plan.epsilon;
    run.delta = run.plan.delta;
    run.vocabulary = offer.vocabulary;
    run.device = offer.study.device;
    run.note.clear();
    run.curves.resize(1);
    run.curves.front().name = "Federation";
    offer.name_parties_in(run);
    for (const auto [site, party] : std::views::zip(run.sites, offer.sites)) {
        site.name = party.name;
        site.hospitals = {party.name};
        site.epsilon = site.epsilon > 0 ? run.epsilon : 0;
    }
    for (GroupScore& group : run.groups) {
        group = {"hospital", printable(group.group), group.patients, group.auroc};
    }
    keep_remote_run(workspace, offer.hash, run);
}

} // namespace fcm
