#include "core/workflows/training/experiment.h"

#include "core/base/spelling.h"
#include "core/privacy/checks.h"
#include "core/privacy/display.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/images.h"
#include "core/workspace/runs.h"

#include <QTemporaryDir>

#include <cmath>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;
using Values = std::vector<double>;

constexpr double no_privacy = std::numeric_limits<double>::infinity();
constexpr std::array epsilons{1.0, 5.0, 8.0};
constexpr int trial_count = (3 * epsilons.size()) + 2;
/// The first two are those that the sites are skewed by.
constexpr std::array paper_findings{"Cardiomegaly", "Atelectasis", "Edema", "Consolidation", "Pneumothorax"};

std::vector<std::string> five_labels(std::vector<LabelRecord> labels) {
    const auto name_of = [](const LabelRecord& label) { return folded(label.name); };
    if (std::ranges::all_of(paper_findings,
                            [&](const char* one) { return std::ranges::contains(labels, folded(one), name_of); })) {
        return {paper_findings.begin(), paper_findings.end()};
    }
    std::erase_if(labels, [&](const LabelRecord& label) { return name_of(label) == "no finding"; });
    return labels | std::views::take(paper_findings.size()) | std::views::transform(&LabelRecord::name) |
           std::ranges::to<std::vector>();
}

double average(const Values& values) {
    return std::ranges::fold_left(values, 0.0, std::plus()) / static_cast<double>(values.size());
}

FoldMean mean_of(const Values& values) {
    // Student's t at 97.5%, for two to five values.
    constexpr std::array<double, fold_count - 1> quantiles{12.706, 4.303, 3.182, 2.776};
    const auto count = static_cast<double>(values.size());
    FoldMean mean{average(values)};
    if (values.size() > 1) {
        const double squares = std::ranges::fold_left(
            values, 0.0, [&](double sum, double value) { return sum + std::pow(value - mean.value, 2); });
        mean.margin = quantiles.at(values.size() - 2) * std::sqrt(squares / (count - 1) / count);
    }
    return mean;
}

FoldMean gain_of(Values values, const Values& over) {
    std::ranges::transform(values, over, values.begin(), std::minus());
    return mean_of(values);
}

/// One for each fold, as a mean over its repeats.
Values scores_of(std::span<const RunResult> runs, std::size_t curve = 0) {
    std::map<int, Values> folds;
    for (const RunResult& run : runs) {
        folds[run.study.fold].push_back(run.curves.at(curve).scores.macro.value().value);
    }
    return folds | std::views::values | std::views::transform(average) | std::ranges::to<Values>();
}

/// On the runs' mean curve. They all have their points at the same steps.
std::optional<double> seconds_to_reach(std::span<const RunResult> runs, double goal) {
    for (std::size_t index = 0; index < runs.front().curves.front().points.size(); ++index) {
        const auto mean = [&](double CurvePoint::* member) {
            const auto there = [&](const RunResult& run) { return run.curves.front().points.at(index).*member; };
            return average(runs | std::views::transform(there) | std::ranges::to<Values>());
        };
        if (mean(&CurvePoint::auroc) >= goal) {
            return mean(&CurvePoint::simulated_seconds);
        }
    }
    return std::nullopt;
}

class Experimenter {
public:
    explicit Experimenter(const ExperimentOptions& options) : options_(&options) {}

    PrivacyTrial try_privacy(const Cohort& cohort, Study study, Mechanism privacy, double epsilon) {
        study = at(study, privacy, epsilon);
        const auto sync = rehearse(cohort, study, true);
        study.strategy = Strategy::async;
        const auto async = rehearse(cohort, study, false);
        const auto& curves = sync.front().curves;
        const auto first = std::ranges::find(curves, CurveKind::site_alone, &Curve::kind) - curves.begin();
        const std::array alone{scores_of(sync, first), scores_of(sync, first + 1)};
        PrivacyTrial trial{.privacy = privacy,
                           .epsilon = epsilon,
                           .federation = mean_of(scores_of(sync)),
                           .alone = {mean_of(alone[0]), mean_of(alone[1])},
                           .async = mean_of(scores_of(async)),
                           .bytes = sync.front().bytes};
        trial.gain = gain_of(scores_of(sync), alone.at(trial.alone[1].value > trial.alone[0].value ? 1 : 0));
        if (const double goal = trial.federation.value - 0.01; goal - trial.federation.margin.value_or(0) > 0.5) {
            trial.sync_seconds = seconds_to_reach(sync, goal);
            trial.async_seconds = seconds_to_reach(async, goal);
        }
        return trial;
    }

    StrategyTrial try_strategies(const Cohort& cohort, Study study, double epsilon) {
        study = at(study, std::isinf(epsilon) ? Mechanism::none : Mechanism::patient, epsilon);
        study.sites.reset();
        study.skew.reset();
        const auto by_size = scores_of(rehearse(cohort, study, false));
        study.strategy = Strategy::context_aware;
        const auto by_context = scores_of(rehearse(cohort, study, false));
        return {epsilon, mean_of(by_size), mean_of(by_context), gain_of(by_context, by_size)};
    }

private:
    static Study at(Study study, Mechanism privacy, double epsilon) {
        study.privacy = privacy;
        study.epsilon = std::isinf(epsilon) ? study.epsilon : epsilon;
        return study;
    }

    /// Each run has noise of its own. With one seed for all, a lucky draw would pass for a result.
    std::vector<RunResult> rehearse(const Cohort& cohort, Study study, bool with_baselines) {
        std::vector<RunResult> runs;
        const int count = options_->folds * options_->repeats;
        const auto first_seed = study.seed.value_or(0);
        for (int index = 0; index < count; ++index) {
            study.fold = index % options_->folds;
            study.seed = first_seed + index;
            options_->progress.report("Rehearsing", done_++ / (2 * trial_count * count));
            RunResult& run = runs.emplace_back(
                run_study(cohort, study, {.baselines = with_baselines, .progress = options_->progress.quiet()}));
            run.weights = std::vector<float>();
            if (!run.scores().macro) {
                throw Error(fmt::format("There are too few patients for the experiment: in fold {}, no label has both "
                                        "cases and others among those held out.",
                                        study.fold));
            }
        }
        return runs;
    }

    const ExperimentOptions* options_;
    double done_ = 0;
};

std::pair<Cohort, Study> demo_cohort(int steps, const Progress& progress) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw Error("A temporary folder for the demo cannot be made: " + folder.errorString().toStdString());
    }
    const std::filesystem::path path = folder.filePath("demo.fcm").toStdString();
    create_demo(path, {}, progress);
    Project demo(path);
    Study study = paper_study(demo.workspace(), {});
    study.steps = steps;
    return {build_cohort(demo, study, progress), study};
}

std::string shown(const FoldMean& mean, bool is_signed = false) {
    return (is_signed ? fmt::format("{:+.3f}", mean.value) : fmt::format("{:.3f}", mean.value)) +
           (mean.margin ? fmt::format(" ± {:.3f}", *mean.margin) : "");
}

std::string name_of(Mechanism privacy) { return study_setting("privacy").get({.privacy = privacy}); }

Json or_null(std::optional<double> value) { return value && std::isfinite(*value) ? Json(*value) : Json(); }
Json json_of(const FoldMean& mean) { return {{"mean", mean.value}, {"margin", or_null(mean.margin)}}; }

} // namespace

Study paper_study(Workspace& workspace, const Study& chosen) {
    Study study{.sites = 2, .skew = 0.7, .strategy = Strategy::fedavg, .links = "munich-tokyo", .steps = 100};
    for (const auto key : experiment_settings) {
        study_setting(key).set(study, study_setting(key).get(chosen));
    }
    study = study_to_run(workspace, std::move(study));
    if (study.labels.empty()) {
        study.labels = five_labels(study.uses_images() ? list_image_labels(workspace) : list_labels(workspace));
    }
    return study;
}

Experiment run_experiment(Project& project, const Study& study, const ExperimentOptions& options) {
    require_duty(project.workspace(), Duty::run_studies);
    check_range("folds", options.folds, 1, fold_count);
    check_range("repeats", options.repeats, 1, 100);
    validate(study);
    Workspace& workspace = project.workspace();
    const Cohort cohort = build_cohort(project, study, options.progress);
    Experiment experiment{.study = study,
                          .folds = options.folds,
                          .repeats = options.repeats,
                          .patients = cohort.summary().patients,
                          .records = cohort.summary().notes,
                          .raw_bytes = study.uses_images() ? image_file_bytes(workspace) : note_text_bytes(workspace),
                          .compares_on_demo = cohort.summary().hospitals.size() < 2};
    const auto tell = [&] {
        if (options.grew) {
            options.grew(experiment);
        }
    };
    note_rehearsal(workspace);
    tell();
    Experimenter experimenter(options);
    const auto add_trial = [&](Mechanism privacy, double epsilon) {
        experiment.trials.push_back(experimenter.try_privacy(cohort, study, privacy, epsilon));
        tell();
    };
    add_trial(Mechanism::none, no_privacy);
    for (const auto [privacy, epsilon] : std::views::cartesian_product(
             std::array{Mechanism::patient, Mechanism::update}, epsilons | std::views::reverse)) {
        add_trial(privacy, epsilon);
    }
    const auto [hospitals, their_study] =
        experiment.compares_on_demo ? demo_cohort(study.steps, options.progress) : std::pair(cohort, study);
    for (const double epsilon : {no_privacy, epsilons[2], epsilons[1], epsilons[0]}) {
        experiment.strategies.push_back(experimenter.try_strategies(hospitals, their_study, epsilon));
        tell();
    }
    return experiment;
}

std::vector<std::string> cells_of(const PrivacyTrial& trial) {
    const auto seconds = [](std::optional<double> time) { return time ? fmt::format("{:.1f} s", *time) : "-"; };
    return {name_of(trial.privacy), show_epsilon(trial.epsilon), shown(trial.federation),
            shown(trial.alone[0]),  shown(trial.alone[1]),       shown(trial.gain, true),
            shown(trial.async),     seconds(trial.sync_seconds), seconds(trial.async_seconds)};
}

std::vector<std::string> cells_of(const StrategyTrial& trial) {
    return {show_epsilon(trial.epsilon), shown(trial.fedavg), shown(trial.context_aware), shown(trial.gain, true)};
}

Json experiment_json(const Experiment& experiment) {
    Json json{{"settings", equivalent_flags(experiment.study)},
              {"labels", experiment.study.labels},
              {"folds", experiment.folds},
              {"repeats", experiment.repeats},
              {"patients", experiment.patients},
              {experiment.study.uses_images() ? "images" : "notes", experiment.records},
              {"raw_bytes", experiment.raw_bytes},
              {"two_sites", Json::array()},
              {"strategies_on_demo", experiment.compares_on_demo},
              {"strategies", Json::array()}};
    for (const PrivacyTrial& trial : experiment.trials) {
        json["two_sites"].push_back({{"privacy", name_of(trial.privacy)},
                                     {"epsilon", or_null(trial.epsilon)},
                                     {"federation", json_of(trial.federation)},
                                     {"alone", {json_of(trial.alone[0]), json_of(trial.alone[1])}},
                                     {"gain", json_of(trial.gain)},
                                     {"async", json_of(trial.async)},
                                     {"sync_seconds", or_null(trial.sync_seconds)},
                                     {"async_seconds", or_null(trial.async_seconds)},
                                     {"bytes", trial.bytes}});
    }
    for (const StrategyTrial& trial : experiment.strategies) {
        json["strategies"].push_back({{"epsilon", or_null(trial.epsilon)},
                                      {"fedavg", json_of(trial.fedavg)},
                                      {"ca_fedavg", json_of(trial.context_aware)},
                                      {"gain", json_of(trial.gain)}});
    }
    return json;
}

} // namespace fcm
