#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/workflows/training/experiment.h"

namespace fcm::cli {
namespace {

using Table = std::vector<std::vector<std::string>>;

struct Arguments : WorkspaceArguments {
    Study chosen;
    std::optional<int> steps;
    int folds = fold_count;
    int repeats = 1;
};

void print_rows(Table table, const auto& trials) {
    for (const auto& trial : trials) {
        table.push_back(cells_of(trial));
    }
    print_table(table);
}

void print_experiment(const Experiment& experiment) {
    const auto* noun = experiment.study.uses_images() ? "image" : "note";
    print(fmt::format("{} of {}. Labels: {}.\nMacro AUROC, as a mean over {}{}.\n\nTwo sites, {}:\n",
                      counted(experiment.records, noun), counted(experiment.patients, "patient"),
                      join(experiment.study.labels, ", "), counted(experiment.folds, "fold"),
                      experiment.folds > 1 ? " with its 95% interval" : "", counted(experiment.study.steps, "round")));
    print_rows({{"Privacy", "ε", "Federation", "Site 1 alone", "Site 2 alone", "Gain", "Asynchronous", "Sync time",
                 "Async time"}},
               experiment.trials);
    print(fmt::format("The gain is over the better site. Times are to within 0.01 of the federation's result.\n"
                      "A run sends {:.1f} MB in both directions. The {}s take {:.1f} MB.\n\n{}:\n",
                      static_cast<double>(experiment.trials.back().bytes) / 1e6, noun,
                      static_cast<double>(experiment.raw_bytes) / 1e6,
                      experiment.compares_on_demo ? "The demo's six hospitals, on their notes"
                                                  : "One site for each hospital"));
    print_rows({{"ε", "FedAvg", "Context-aware", "Gain"}}, experiment.strategies);
}

void experiment(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    Study study = paper_study(project.workspace(), arguments.chosen);
    study.steps = arguments.steps.value_or(study.steps);
    for (const auto key : experiment_settings) {
        if (const Setting& setting = study_setting(key);
            !suits_records(key, study) && setting.get(study) != setting.get({})) {
            throw SettingError(
                fmt::format("{} has no effect on a study of {}.", key, study.uses_images() ? "images" : "notes"));
        }
    }
    const auto result = run_experiment(
        project, study, {.folds = arguments.folds, .progress = progress_bar(), .repeats = arguments.repeats});
    if (arguments.json) {
        print_json(experiment_json(result));
    } else {
        print_experiment(result);
    }
}

} // namespace

void add_experiment_command(Command program) {
    auto command = program.add("experiment", "Rehearse the paper's experiment on a workspace's images or notes",
                               "fedclimask experiment chest.fcm --backbone timm/resnet18.a1_in1k");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    for (const auto key : experiment_settings) {
        const Setting& setting = study_setting(key);
        command.option(
            fmt::format("--{}", key), setting.value_name,
            [arguments, &setting](const std::string& value) { setting.set(arguments->chosen, value); },
            std::string(
                key == "labels"
                    ? "What to predict; by default the paper's five findings, or else the five commonest labels."
                    : setting.help));
    }
    command.option("--steps", arguments->steps, "Rounds (default: 100)");
    command.option("--folds", arguments->folds, "How many of the five folds to hold out in turn (default: 5)");
    command.option("--repeats", arguments->repeats, "How often to run each fold, with other noise (default: 1)");
    command.action([arguments] { experiment(*arguments); });
}

} // namespace fcm::cli
