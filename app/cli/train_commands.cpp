#include "app/cli/commands.h"
#include "app/cli/run_printing.h"
#include "app/cli/shared_options.h"
#include "app/cli/study_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/workflows/training/compare_runs.h"
#include "core/workspace/runs.h"

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    StudyOptions study;
    bool baselines = false;
    bool allows_absent_labels = false;
    std::optional<std::int64_t> run;
    std::vector<std::string> compared;
};

void tell_forecast(const std::string& words) {
    if (!words.empty()) {
        tell(words);
    }
}

void run_training(const Arguments& arguments) {
    const Study study = arguments.study.study();
    Project project(arguments.workspace, progress_bar());
    const Training training{.options = {.baselines = arguments.baselines, .progress = progress_bar()},
                            .warn = [](const StudyWarning& warning) { tell("Warning: " + warning.text); },
                            .forecast = tell_forecast,
                            .allows_absent_labels = arguments.allows_absent_labels};
    print_run(train(project, study, training), arguments.json);
}

void show_runs(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    if (arguments.run) {
        print_run({*arguments.run, open_run(workspace, *arguments.run)}, arguments.json);
        return;
    }
    auto json = nlohmann::ordered_json::array();
    std::vector<std::vector<std::string>> rows{{"Run", "Time", "Study"}};
    for (const auto& run : list_runs(workspace)) {
        json.push_back({{"run", run.key}, {"time", run.time}, {"title", run.title}});
        rows.push_back({std::to_string(run.key), run.time, run.title});
    }
    print_result(arguments.json, {{"runs", json}}, rows);
}

void compare(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    std::vector<std::int64_t> keys;
    for (const auto& typed : split_list(join(arguments.compared, ","), ',')) {
        bool is_number = false;
        keys.push_back(QString::fromStdString(typed).toLongLong(&is_number));
        if (!is_number) {
            throw SettingError(fmt::format("RUN must be a number that `runs` lists, not \"{}\".", typed));
        }
    }
    const auto comparison = compare_runs(workspace, keys);
    print_result(arguments.json, comparison_json(comparison), comparison_rows(comparison));
}

} // namespace

void add_train_commands(Command program) {
    auto command = program.add("train", "Train a model across the hospitals, under differential privacy",
                               "fedclimask train demo.fcm --epsilon 3 --baselines");
    auto arguments = add_workspace_arguments<Arguments>(command);
    arguments->study.add_to(command);
    command.flag("--baselines", arguments->baselines,
                 "In a rehearsal, also train without privacy and at each site alone, and adapt the model at each");
    command.flag("--allow-absent-labels", arguments->allows_absent_labels,
                 "In a real run, go ahead even if no note has one of the study's labels");
    command.action([arguments] { run_training(*arguments); });

    command = program.add("runs", "List the saved runs, or show one", "fedclimask runs demo.fcm --run 1 --json");
    arguments = add_workspace_arguments<Arguments>(command);
    command.option("--run", arguments->run, "The run to show");
    command.action([arguments] { show_runs(*arguments); });

    command = program.add("compare", "Set saved runs side by side", "fedclimask compare demo.fcm 1 2");
    arguments = add_workspace_arguments<Arguments>(command);
    command.option("RUN", arguments->compared, "The runs' numbers. Times are to within 0.01 of the first one's AUROC.");
    command.action([arguments] { compare(*arguments); });
}

} // namespace fcm::cli
