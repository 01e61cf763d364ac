#include "app/cli/commands.h"
#include "app/cli/run_printing.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/privacy/display.h"
#include "core/workflows/sharing/study_package.h"
#include "core/workspace/backup.h"

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    std::filesystem::path file;
    std::filesystem::path study;
    std::optional<std::int64_t> run;
};

void print_shared(const SharedStudy& shared, bool as_json) {
    nlohmann::ordered_json json{{"created", shared.created}, {"synthetic", shared.is_synthetic}};
    for (const Setting& setting : study_settings()) {
        json["study"][setting.key] = setting.get(shared.study);
    }
    json["results"] = shared.results ? run_summary(*shared.results) : nullptr;
    const auto flags = equivalent_flags(shared.study);
    std::string results = "none, since only those that ε covers are shared";
    if (const auto& run = shared.results) {
        results = fmt::format("a real run on {}{}, at ε = {}{}, with a noised AUROC of {}",
                              counted(std::ssize(run->sites), "site"), shared.is_synthetic ? " of synthetic notes" : "",
                              show_epsilon(run->epsilon), run->plan.is_conditional ? " (conditional)" : "",
                              run->scores().macro ? show_auroc(*run->scores().macro) : "-");
    }
    if (shared.results && !shared.results->has_sound_noise) {
        tell("Warning: these results are from release 0.1.0, and did not have the ε that they state.");
    }
    print_result(as_json, json,
                 fmt::format("Settings: {}. Results: {}.", flags.empty() ? "the defaults" : flags, results));
}

void add_share(Command program) {
    auto command = program.add("share", "Write a study's settings, paid results, figures and report as one zip",
                               "fedclimask share study.fcm study.zip --run 3");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("FILE", arguments->file, "The zip to write");
    command.option("--run", arguments->run, "A real run (default: the latest)");
    command.option("--study", arguments->study, "A study file, to share settings that have not been run");
    command.action([arguments] {
        if (arguments->run && !arguments->study.empty()) {
            throw SettingError("Give --run or --study, not both: a run brings its own settings.");
        }
        ShareRequest request{.run = arguments->run};
        if (!arguments->study.empty()) {
            request.study = read_study(arguments->study);
        }
        Project project(arguments->workspace, progress_bar());
        print_shared(share_study(project, request, arguments->file, progress_bar()), arguments->json);
    });
}

void add_show_shared(Command program) {
    auto command = program.add("shared", "Check a shared study's zip, and show its settings and results",
                               "fedclimask shared study.zip");
    const auto arguments = std::make_shared<Arguments>();
    command.option("FILE", arguments->file, "The zip. `train --study` takes it too.");
    command.flag("--json", arguments->json, "Print the result as JSON");
    command.action([arguments] { print_shared(open_shared_study(arguments->file), arguments->json); });
}

void add_backup(Command program) {
    auto command =
        program.add("backup", "Copy a workspace safely, even while it is open", "fedclimask backup study.fcm copy.fcm");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("FILE", arguments->file, "The new file. It holds the notes, and is encrypted if the workspace is.");
    command.action([arguments] {
        Workspace workspace(arguments->workspace);
        back_up(workspace, arguments->file, progress_bar());
        print_result(arguments->json, {{"bytes", std::filesystem::file_size(arguments->file)}},
                     fmt::format("Backed up to {}.", arguments->file.string()));
    });
}

} // namespace

void add_sharing_commands(Command program) {
    for (const auto add : {add_share, add_show_shared, add_backup}) {
        add(program);
    }
}

} // namespace fcm::cli
