#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/workflows/hospitals/profile_hospitals.h"

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    double context_alpha = default_context_alpha;
};

void profile(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    const Profiles profiles = profile_hospitals(project, progress_bar());
    if (arguments.json) {
        print_json(profile_json(profiles, arguments.context_alpha));
        return;
    }
    const auto& hospitals = profiles.hospitals();
    std::vector<std::vector<std::string>> rows{
        {"Hospital", "Notes", "Main specialty", "Volume", "Complexity", "Diversity", "Quality", "Weight"}};
    const auto rounded = [](double value) { return fmt::format("{:.3f}", value); };
    for (const auto& [hospital, scores, weight] :
         std::views::zip(hospitals, quality_scores(hospitals), context_weights(hospitals, arguments.context_alpha))) {
        rows.push_back({hospital.name, std::to_string(hospital.notes), hospital.primary_specialty,
                        rounded(scores.volume), rounded(scores.complexity), rounded(scores.diversity),
                        rounded(scores.quality), rounded(weight)});
    }
    print_table(rows);
}

} // namespace

void add_profile_command(Command program) {
    auto command = program.add("profile", "Show how the hospitals differ. The figures are exact, and not covered by ε",
                               "fedclimask profile demo.fcm --json");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("--context-alpha", arguments->context_alpha,
                   "How much quality counts against size in the weights (default: 0.3)");
    command.action([arguments] { profile(*arguments); });
}

} // namespace fcm::cli
