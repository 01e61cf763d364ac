#include "core/workflows/remote/remote_runs.h"

#include "core/network/pause.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/models/study_knowledge.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

/// If the hub has a profile of each of the sites, none need pay for one again.
void add_paid_qualities(Study& study, const std::vector<Party>& sites, const FederationStatus& status) {
    auto profiles = remote_profiles(status, study.context_alpha);
    std::erase_if(profiles, [&](const RemoteProfile& profile) { return !std::ranges::contains(sites, profile.site); });
    for (const RemoteProfile& profile :
         profiles | std::views::take(profiles.size() == sites.size() ? sites.size() : 0)) {
        add_quality(study, profile.site.name, profile.scores.quality);
    }
}

} // namespace

Offer draft_offer(Project& project, OfferKind kind, Study study) {
    require_duty(project.workspace(), Duty::run_studies);
    study.real = true;
    if (kind == OfferKind::train) {
        // A name stays a name, even if a folder here has it.
        const std::string named = study.backbone;
        study = study_to_run(project.workspace(), std::move(study));
        study.backbone = named == any_backbone ? study.backbone : named;
    }
    validate(study);
    if (kind == OfferKind::train) {
        remember_columns(project, study);
        remember_knowledge(project, study);
    }
    ModelBasis basis = model_basis(project, study);
    return {.kind = kind,
            .study = std::move(study),
            .vocabulary = std::move(basis.vocabulary),
            .shape = basis.shape,
            .knowledge = std::move(basis.knowledge)};
}

std::int64_t launch_offer(Workspace& workspace, Operator& hub, Offer draft, const std::vector<std::string>& sites,
                          const RunLimits& limits) {
    if (draft.kind == OfferKind::train && !draft.study.uses_images() && wants_qualities(draft.study)) {
        add_paid_qualities(draft.study, hub.address(draft, sites).sites, hub.status());
    }
    const Offer offer = hub.address(std::move(draft), sites);
    // The workspace is held meanwhile, so that no study goes out that it lacks, and it has none that the hub refused.
    Transaction transaction(workspace);
    store_launched_offer(workspace, offer.hash, offer.text);
    record_event(workspace, "launch", {{"study", offer.hash}, {"title", offer.title()}});
    const auto run = hub.launch(offer, limits);
    transaction.commit();
    return run;
}

std::optional<std::int64_t> fetched_run(Workspace& workspace, std::string_view hash) {
    // A count has the same key, with a word for its value.
    const auto key = QByteArray::fromStdString(workspace.setting(fmt::format("hub run {}", hash))).toLongLong();
    return key > 0 ? std::optional<std::int64_t>(key) : std::nullopt;
}

Operator::WatchedRun follow_run(Operator& hub, std::int64_t run,
                                const std::function<void(const Operator::WatchedRun&)>& seen,
                                const Progress& progress) {
    constexpr double watch_seconds = 0.25;
    constexpr double retry_seconds = 2;
    std::vector<SiteUpdate> updates;
    for (double seconds = 0; pause_for(seconds, progress.stop_token());) {
        try {
            auto watched = hub.watch(run, Operator::Model::left_out, std::ssize(updates));
            if (watched.result) {
                updates.append_range(watched.result->updates);
                watched.result->updates = updates;
            }
            seen(watched);
            if (!watched.status.is_open()) {
                return watched;
            }
            const bool is_gathering = watched.status.state == RunState::gathering;
            progress.report(is_gathering ? "Waiting for the sites" : "Training",
                            is_gathering ? -1 : watched.status.progress);
            seconds = watch_seconds;
        } catch (const Unreachable& fault) {
            progress.report(fault.what());
            seconds = retry_seconds;
        }
    }
    throw Cancelled();
}

std::int64_t keep_remote_run(Workspace& workspace, std::string_view hash, RunResult& run) {
    fold_in_knowledge(workspace, run);
    const std::string key = fmt::format("hub run {}", hash);
    Transaction transaction(workspace);
    if (workspace.setting(key).empty()) {
        workspace.set_setting(key, std::to_string(keep_run(workspace, run)));
    }
    transaction.commit();
    return std::stoll(workspace.setting(key));
}

SavedRun fetch_remote_run(Workspace& workspace, Operator& hub, std::int64_t run) {
    auto [status, result] = hub.watch(run, Operator::Model::included);
    if (status.is_open() || !result) {
        throw Error((status.is_open() ? fmt::format("Run {} has not ended. ", run)
                                      : fmt::format("Run {} has no model. ", run)) +
                    printable(status.note));
    }
    const auto key = keep_remote_run(workspace, status.hash, *result);
    return {key, std::move(*result)};
}

std::vector<RemoteProfile> remote_profiles(const FederationStatus& status, double context_alpha) {
    constexpr double deviations_at_95 = 1.96;
    std::vector<RemoteProfile> profiles;
    for (const MemberStatus& member : status.members) {
        const auto& [sent, noise, time, share] = member.profile;
        if (PatientContext total{}; member.is_enrolled() && sent.size() == total.size() && share > 0 && share <= 1) {
            std::ranges::transform(sent, total.begin(), [share](double sum) { return sum / share; });
            const double patients = std::max(0.0, total.front());
            // Which patients are held out is a matter of chance too.
            const double variance = ((noise * noise) + (patients * share * (1 - share))) / (share * share);
            profiles.push_back({.site = {member.name, member.country},
                                .time = time,
                                .patients = patients,
                                .patients_margin = deviations_at_95 * std::sqrt(variance),
                                .features = estimate_quality_inputs(total, noise / share)});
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
