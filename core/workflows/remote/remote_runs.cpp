#include "core/workflows/remote/remote_runs.h"

#include "core/network/pause.h"
#include "core/workflows/remote/site_cohort.h"

namespace fcm {

Study question_study(double epsilon) { return {.epsilon = epsilon, .delta = 1e-6}; }

Offer draft_offer(Project& project, OfferKind kind, Study study) {
    study.real = true;
    if (kind == OfferKind::train) {
        study.features = settled_study(project.workspace(), study).features;
    }
    validate(study);
    ModelBasis basis = model_basis(project, study);
    return {.kind = kind, .study = std::move(study), .vocabulary = std::move(basis.vocabulary), .shape = basis.shape};
}

Operator::Sight follow_run(Operator& hub, std::int64_t run, const std::function<void(const Operator::Sight&)>& seen,
                           const Progress& progress) {
    constexpr double watch_seconds = 0.25;
    constexpr double retry_seconds = 2;
    std::vector<SiteUpdate> updates;
    for (double seconds = 0; pause_for(seconds, progress.stop_token());) {
        try {
            auto sight = hub.watch(run, Operator::Model::left_out, std::ssize(updates));
            if (sight.result) {
                updates.append_range(sight.result->updates);
                sight.result->updates = updates;
            }
            seen(sight);
            if (!sight.status.is_open()) {
                return sight;
            }
            const bool is_gathering = sight.status.state == RunState::gathering;
            progress.report(is_gathering ? "Waiting for the sites" : "Training",
                            is_gathering ? -1 : sight.status.progress);
            seconds = watch_seconds;
        } catch (const Unreachable& fault) {
            progress.report(fault.what());
            seconds = retry_seconds;
        }
    }
    throw Cancelled();
}

SavedRun fetch_remote_run(Workspace& workspace, Operator& hub, std::int64_t run) {
    auto [status, result] = hub.watch(run, Operator::Model::included);
    if (status.is_open() || !result) {
        throw Error(fmt::format("Run {} {}. {}", run, status.is_open() ? "has not ended" : "has no model",
                                printable(status.note)));
    }
    const std::string key = "hub run " + status.hash;
    Transaction transaction(workspace);
    if (workspace.setting(key).empty()) {
        workspace.set_setting(key, std::to_string(keep_run(workspace, *result)));
    }
    transaction.commit();
    return {std::stoll(workspace.setting(key)), std::move(*result)};
}

std::vector<RemoteProfile> remote_profiles(const FederationStatus& status, double context_alpha) {
    constexpr double deviations_at_95 = 1.96;
    std::vector<RemoteProfile> profiles;
    for (const MemberStatus& member : status.members) {
        const auto& [sent, deviation, time] = member.profile;
        if (PatientContext total{}; member.is_enrolled() && sent.size() == total.size()) {
            std::ranges::copy(sent, total.begin());
            profiles.push_back({.site = {member.name, member.country},
                                .time = time,
                                .patients = std::max(0.0, total.front()),
                                .patients_margin = deviations_at_95 * deviation,
                                .features = estimate_quality_inputs(total, deviation)});
        }
    }
    const auto column = [&](auto member) {
        return profiles | std::views::transform(member) | std::ranges::to<std::vector>();
    };
    const auto scores = quality_scores(column(&RemoteProfile::features));
    const auto weights = context_weights(scores, column(&RemoteProfile::patients), context_alpha);
    for (const auto [profile, score, weight] : std::views::zip(profiles, scores, weights)) {
        profile.scores = score;
        profile.weight = weight;
    }
    return profiles;
}

} // namespace fcm
