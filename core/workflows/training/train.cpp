#include "core/workflows/training/train.h"

#include "core/base/busy.h"
#include "core/base/phrase.h"
#include "core/federation/local/partition.h"
#include "core/federation/study/precision.h"
#include "core/learning/backbones.h"
#include "core/learning/engine_loader.h"
#include "core/privacy/display.h"
#include "core/workflows/cohorts/study_patients.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/models/study_knowledge.h"
#include "core/workflows/training/image_cohort.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"
#include "core/workspace/ledger.h"
#include "core/workspace/roll_call.h"
#include "core/workspace/runs.h"

#include <future>

namespace fcm {
namespace {

std::string privacy_in_title(const RunResult& run) {
    if (run.study.privacy == Mechanism::none) {
        return phrase("no privacy");
    }
    const auto epsilon = "ε = " + show_epsilon(run.study.epsilon);
    return run.plan.is_conditional ? fmt::format(phrase("{} (conditional)"), epsilon) : epsilon;
}

std::string title_of(const RunResult& run) {
    const Study& study = run.study;
    const std::string inputs = study.uses_images() ? phrase("images") : fmt::format(phrase("level {}"), study.level);
    std::string title =
        fmt::format("{}, {}, {}", study.real ? phrase("Real run") : phrase("Rehearsal"), privacy_in_title(run), inputs);
    if (const auto& macro = run.scores().macro) {
        title += fmt::format(", AUROC {:.3f}", macro->value);
    }
    if (!run.is_finished) {
        title = fmt::format(phrase("{} (stopped)"), title);
    }
    return study.name.empty() ? title : fmt::format("{}: {}", study.name, title);
}

void refuse_absent_labels(const CohortSummary& cohort, const Study& study) {
    for (const auto [label, notes] : std::views::zip(cohort.labels, cohort.notes_by_label)) {
        if (notes == 0) {
            throw Error(
                fmt::format("No {} has the label \"{}\", and nothing was spent. To drop it would tell others that no "
                            "patient has it. If the study does mean that label, run it with --allow-absent-labels.",
                            study.uses_images() ? "image" : "note", label));
        }
    }
}

void require_everyone(RollCall& roll, const Progress& progress) {
    for (;; progress.report("Waiting for the workspace")) {
        try {
            if (roll.is_anyone_gone()) {
                throw Error("A patient opted out or was erased during the run, so it has ended.");
            }
            return;
        } catch (const Busy&) {
            continue;
        }
    }
}

/// Those that the run will have, unless it chooses them itself.
std::vector<std::string> likely_labels(Workspace& workspace, const Study& study) {
    if (!study.labels.empty() || study.real) {
        return study.labels;
    }
    auto labels = list_labels(workspace) | std::views::transform(&LabelRecord::name) | std::ranges::to<std::vector>();
    std::ranges::sort(labels, {}, folded_name);
    return labels.size() > most_labels ? study.labels : labels;
}

/// With the sites' qualities from the latest run here that paid for their profiles, if it had the same sites.
Study with_paid_qualities(Workspace& workspace, Study study, const CohortSummary& cohort) {
    if (!wants_qualities(study)) {
        return study;
    }
    const auto sites_of = [](const Study& of) {
        return std::tuple(of.uses_images(), of.cohort_words(), of.sites, of.skew,
                          of.skew ? of.labels : std::vector<std::string>());
    };
    for (const RunRecord& record : list_runs(workspace)) {
        const Study earlier = study_from_toml(record.study, "A saved run");
        if (!earlier.real || earlier.effective_strategy() != Strategy::context_aware ||
            sites_of(earlier) != sites_of(study)) {
            continue;
        }
        const RunResult run = open_run(workspace, record.key);
        const auto is_profiled = [&](const SiteResult& site) {
            return site.quality > 0 && std::ranges::includes(cohort.hospitals, site.hospitals);
        };
        if (run.is_covered() && std::ssize(run.sites) == study.sites.value_or(cohort.hospitals.size()) &&
            std::ranges::all_of(run.sites, is_profiled)) {
            for (const SiteResult& site : run.sites) {
                add_quality(study, site.name, site.quality);
            }
            break;
        }
    }
    return study;
}

} // namespace

std::string backbone_of(const Study& study) {
    return study.backbone == any_backbone ? usual_backbone(study.tuning) : study.backbone;
}

Study settled_study(Workspace& workspace, Study study) {
    if (study.features == Study().features && study.outcome.empty() && count_notes(workspace) == 0 &&
        count_images(workspace) > 0) {
        study.features = FeatureKind::images;
    }
    if (std::error_code ignored; study.backbone != any_backbone && std::filesystem::exists(study.backbone, ignored)) {
        study.backbone = std::filesystem::absolute(study.backbone).lexically_normal().string();
    }
    return with_outcome_label(std::move(study));
}

Study study_to_run(Workspace& workspace, Study study) {
    study = settled_study(workspace, std::move(study));
    if (study.uses_images()) {
        study.backbone = backbone_of(study);
    }
    return with_trial_descriptions(workspace, std::move(study));
}

Cohort build_cohort(Project& project, const Study& study, const Progress& progress, const CohortScope& scope) {
    if (study.uses_images()) {
        if (count_images(project.workspace()) == 0) {
            throw Error("There are no images to train on. Import some first.");
        }
        return build_image_cohort(project.workspace(), study, load_backbone(backbone_of(study)), progress, scope);
    }
    return build_note_cohort(project, study, ConceptFeatures(project.vocabulary(), study.level), progress, scope);
}

Cohort build_note_cohort(Project& project, const Study& study, ConceptFeatures columns, const Progress& progress,
                         const CohortScope& scope) {
    const Study labelled = with_outcome_label(study);
    // A site takes an offer's descriptions as they stand, whatever its own copy of a trial says.
    auto knowledge = knowledge_source(
        project, columns, scope.hospital.empty() ? with_trial_descriptions(project.workspace(), labelled) : labelled,
        progress.quiet());
    // While the notes are read. If it fails, it does so again when it is needed.
    [[maybe_unused]] const auto early =
        std::async(std::launch::async, [&labelled, knowledge, labels = likely_labels(project.workspace(), labelled)] {
            return labelled.uses_knowledge() && !labels.empty() ? knowledge(labels) : nullptr;
        });
    CohortBuilder builder(project.vocabulary(), labelled, std::move(columns), std::move(knowledge));
    if (!scope.has_profiles) {
        builder.leave_out_profiles();
    }
    add_study_patients(project, labelled, scope, builder, progress);
    return builder.finish(shared_ids(project.workspace()));
}

std::string forecast_for(const Study& study, const CohortSummary& cohort) {
    const int sites = study.sites.value_or(std::max<int>(1, cohort.hospitals.size()));
    const auto patients = static_cast<double>(cohort.patients);
    std::vector<double> cases;
    for (const auto records : cohort.notes_by_label | std::views::take(most_labels)) {
        cases.push_back(patients * static_cast<double>(records) / std::max<double>(1, cohort.notes));
    }
    return forecast_precision(plan_privacy(study, sites), sites, patients, std::move(cases));
}

CohortSummary summarise_cohort(Workspace& workspace, const Study& study) {
    const PatientCounts counts = study.uses_images() ? count_image_patients(workspace) : count_patients(workspace);
    CohortSummary summary{.patients = counts.patients,
                          .notes = counts.notes,
                          .notes_without_patient_id = counts.notes_without_id,
                          .ids_at_several_hospitals = shared_ids(workspace) == SharedIds::one_person
                                                          ? counts.repeated_ids
                                                          : counts.repeated_people};
    summary.hospitals.assign_range(hospitals_of_study(workspace, study) | std::views::transform(&HospitalRecord::name));
    if (study.cohort_words().chooses_patients()) {
        summary.patients += count_patients_without_notes(workspace);
    }
    return summary;
}

SavedRun train(Project& project, Study study, Training training) {
    require_duty(project.workspace(), Duty::run_studies);
    Workspace& workspace = project.workspace();
    RunOptions& options = training.options;
    study = study_to_run(workspace, std::move(study));
    validate(study);
    std::optional<WorkspaceLedger> ledger;
    std::optional<RollCall> roll;
    if (study.real) {
        options.ledger = &ledger.emplace(workspace, records_of(study));
        roll.emplace(workspace.path(), records_of(study));
        options.check_patients = [&] { require_everyone(*roll, options.progress); };
    }
    const std::jthread loader(preload_engine);
    const Cohort cohort = build_cohort(project, study, options.progress, {.has_profiles = needs_profiles(study)});
    const CohortSummary& summary = cohort.summary();
    if (!training.allows_absent_labels) {
        refuse_absent_labels(summary, study);
    }
    study = with_paid_qualities(workspace, std::move(study), summary);
    if (training.warn) {
        std::ranges::for_each(study_warnings(study, summary), training.warn);
    }
    remember_columns(project, study);
    if (!study.real) {
        note_rehearsal(workspace);
        RunResult result = run_study(cohort, study, options);
        return {keep_run(workspace, result), std::move(result)};
    }
    if (training.forecast) {
        training.forecast(forecast_for(study, summary));
    }
    const ModelShape shape =
        model_shape(cohort.data(), study, std::min<std::size_t>(summary.labels.size(), most_labels));
    ResultRoom room(workspace, room_for_run(study, shape, study.sites.value_or(summary.hospitals.size())));
    RunResult result = run_study(cohort, study, options);
    return {keep_paid_run(room, result, options.progress), std::move(result)};
}

std::int64_t room_for_run(const Study& study, const ModelShape& shape, std::size_t sites) {
    constexpr std::int64_t bytes_a_weight = 6;
    constexpr std::int64_t bytes_an_update = 300;
    constexpr std::int64_t bytes_a_site = 4000;
    constexpr std::int64_t bytes_otherwise = 1 << 20;
    constexpr std::int64_t bytes_a_label = 3000;
    return (bytes_a_weight * shape.size()) + (bytes_a_label * shape.outputs) +
           (static_cast<std::int64_t>(sites) * (bytes_a_site + (bytes_an_update * study.rounds()))) + bytes_otherwise;
}

std::int64_t keep_paid_run(ResultRoom& room, const RunResult& run, const Progress& progress) {
    return room.keep({.json = save_run(run), .title = title_of(run), .study = study_to_toml(run.study)}, progress);
}

std::int64_t keep_run(Workspace& workspace, const RunResult& run) {
    return store_run(workspace, title_of(run), study_to_toml(run.study), save_run(run));
}

RunResult open_run(Workspace& workspace, std::int64_t key) { return load_run(fetch_run(workspace, key).result); }

} // namespace fcm
