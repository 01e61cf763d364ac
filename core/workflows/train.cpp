#include "core/workflows/train.h"

#include "core/base/busy.h"
#include "core/federation/local/partition.h"
#include "core/learning/backbones.h"
#include "core/learning/engine_loader.h"
#include "core/privacy/display.h"
#include "core/workflows/cohorts/study_patients.h"
#include "core/workflows/image_cohort.h"
#include "core/workflows/models/model_columns.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"
#include "core/workspace/ledger.h"
#include "core/workspace/roll_call.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

std::string title_of(const RunResult& run) {
    const auto& macro = run.scores().macro;
    return fmt::format("{}{}, {}{}, {}{}{}", run.study.name.empty() ? "" : run.study.name + ": ",
                       run.study.real ? "Real run" : "Rehearsal",
                       run.study.privacy == Mechanism::none ? "no privacy" : "ε = " + show_epsilon(run.study.epsilon),
                       run.plan.is_conditional ? " (conditional)" : "",
                       run.study.uses_images() ? "images" : fmt::format("level {}", run.study.level),
                       macro ? fmt::format(", AUROC {:.3f}", macro->value) : "", run.is_finished ? "" : " (stopped)");
}

void refuse_absent_labels(const CohortSummary& cohort, const Study& study) {
    for (const auto [label, notes] : std::views::zip(cohort.labels, cohort.notes_by_label)) {
        if (notes == 0) {
            throw Error(fmt::format("No {} has the label \"{}\", and nothing was spent. If the study does mean that "
                                    "label, run it with --allow-absent-labels: to drop it would tell others that no "
                                    "patient has it.",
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

} // namespace

Study settled_study(Workspace& workspace, Study study) {
    if (study.features == Study().features && study.outcome.empty() && count_notes(workspace) == 0 &&
        count_images(workspace) > 0) {
        study.features = FeatureKind::images;
    }
    if (std::error_code ignored; std::filesystem::exists(study.backbone, ignored)) {
        study.backbone = std::filesystem::absolute(study.backbone).lexically_normal().string();
    }
    return with_outcome_label(std::move(study));
}

Cohort build_cohort(Project& project, const Study& study, const Progress& progress, const CohortScope& scope) {
    if (study.uses_images()) {
        if (count_images(project.workspace()) == 0) {
            throw Error("There are no images to train on. Import some first.");
        }
        return build_image_cohort(project.workspace(), study, load_backbone(study.backbone), progress, scope);
    }
    const Study labelled = with_outcome_label(study);
    CohortBuilder builder(project.vocabulary(), labelled);
    add_study_patients(project, labelled, scope, builder, progress);
    return builder.finish(shared_ids(project.workspace()));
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
    Workspace& workspace = project.workspace();
    RunOptions& options = training.options;
    study = settled_study(workspace, std::move(study));
    validate(study);
    std::optional<WorkspaceLedger> ledger;
    std::optional<RollCall> roll;
    if (study.real) {
        options.ledger = &ledger.emplace(workspace, records_of(study));
        roll.emplace(workspace.path(), records_of(study));
        options.check_patients = [&] { require_everyone(*roll, options.progress); };
    }
    const std::jthread loader(preload_engine);
    const Cohort cohort = build_cohort(project, study, options.progress);
    const CohortSummary& summary = cohort.summary();
    if (!training.allows_absent_labels) {
        refuse_absent_labels(summary, study);
    }
    if (training.warn) {
        std::ranges::for_each(study_warnings(study, summary), training.warn);
    }
    remember_columns(project, study);
    if (!study.real) {
        note_rehearsal(workspace);
        RunResult result = run_study(cohort, study, options);
        return {keep_run(workspace, result), std::move(result)};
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
    return (bytes_a_weight * shape.size()) +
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
