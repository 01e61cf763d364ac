#include "core/workflows/remote/remote_evaluation.h"

#include "core/base/spelling.h"
#include "core/workflows/remote/remote_table.h"

namespace fcm {

Offer draft_evaluation(const RunResult& run, const Study& terms) {
    if (!run.is_covered()) {
        throw Error("Only a model that ε covers may be sent to other sites, and that run's is not covered.");
    }
    // Of the run's settings, only those that say what the model reads.
    Study study = terms;
    for (const auto* key : {"cohort", "index", "outcome", "horizon", "as-of", "level", "features", "sources", "model",
                            "backbone", "tuning", "image-size"}) {
        study_setting(key).set(study, study_setting(key).get(run.study));
    }
    study.labels = run.labels;
    study.knowledge = KnowledgeUse::none;
    study.real = true;
    study.name = run.study.name.empty() ? "" : "Evaluation of " + run.study.name;
    const auto weights = calibrated(run.shape, run.weights, run.calibration);
    return {.kind = OfferKind::evaluation,
            .study = std::move(study),
            .vocabulary = run.vocabulary,
            .shape = run.shape,
            .question = QByteArray(QByteArrayView(std::as_bytes(std::span(weights)))).toBase64().toStdString()};
}

std::vector<std::string> sites_to_evaluate(const RunResult& run, const FederationStatus& status,
                                           const std::vector<std::string>& named) {
    const auto has_trained = [&](const std::string& name) {
        return std::ranges::any_of(
            run.sites, [&](const SiteResult& site) { return site.steps > 0 && folded(site.name) == folded(name); });
    };
    if (const auto trained = std::ranges::find_if(named, has_trained); trained != named.end()) {
        throw Error(fmt::format("{} trained this model, so its patients are no test of it.", *trained));
    }
    std::vector<std::string> sites = named;
    for (const MemberStatus& member : status.members) {
        if (named.empty() && member.role == Role::site && member.is_enrolled() && !has_trained(member.name)) {
            sites.push_back(member.name);
        }
    }
    if (sites.empty()) {
        throw Error("Every site of the federation trained this model. Invite another to evaluate it.");
    }
    return sites;
}

ModelEvidence read_remote_evaluation(Workspace& workspace, const RunStatus& run, double threshold) {
    const Offer offer = offer_of_run(workspace, run);
    const Release release = offer.plan().releases.front();
    ModelEvidence evidence{offer.study.labels, threshold, true, std::vector<GroupEvidence>(1)};
    NoisedHistograms total;
    for (const SiteStatus& site : run.sites) {
        if (const auto values = values_in_answer(site.answer, release.size)) {
            total.add(*values, release.deviation());
            GroupEvidence& group =
                evidence.groups.emplace_back(noised_group({*values, release.deviation()}, {}, threshold));
            group.dimension = "hospital";
            group.name = printable(site.name);
        }
    }
    if (total.values.empty()) {
        throw Error("No site has evaluated the model.");
    }
    evidence.groups.front() = noised_group(total, {}, threshold);
    return evidence;
}

} // namespace fcm
