#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/table_options.h"
#include "app/cli/terminal.h"
#include "core/workflows/cohorts/question_payers.h"

namespace fcm::cli {

namespace {

struct Arguments : WorkspaceArguments {
    TableOptions table;
    std::optional<double> epsilon;
    int level = 0;
    std::vector<std::string> hospitals;
    bool is_real = false;
    std::optional<std::int64_t> seed;
    bool shows_past = false;
};

void show_last(Workspace& workspace, const Arguments& arguments) {
    auto past = past_tables(workspace);
    if (arguments.is_real || arguments.epsilon || arguments.table.question != TableQuestion() || past.empty()) {
        throw SettingError(past.empty() ? "There has been no real table."
                                        : "--last counts nothing anew, so it takes no question, --epsilon or --real.");
    }
    past.front().estimate();
    arguments.table.deliver(workspace, past.front(), arguments.json);
}

void describe(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    if (arguments.shows_past) {
        show_last(project.workspace(), arguments);
        return;
    }
    arguments.table.check();
    TableRequest request{.question = arguments.table.question,
                         .epsilon = arguments.epsilon.value_or(default_question_epsilon),
                         .level = arguments.level,
                         .seed = arguments.seed,
                         .hospitals = arguments.hospitals};
    if (arguments.is_real || arguments.epsilon || arguments.seed || arguments.table.only_plans) {
        request.kind = arguments.is_real ? TableKind::real : TableKind::rehearsal;
        std::ignore = CohortRules(request.question.words, request.question.rows, project.vocabulary());
        arguments.table.show_margins(request.epsilon,
                                     choose_payers(project.workspace(), request.hospitals, nullptr).hospitals.size(),
                                     arguments.json);
    }
    if (!arguments.table.only_plans) {
        arguments.table.deliver(project.workspace(), describe_cohort(project, request, progress_bar()), arguments.json);
    }
}

} // namespace

void add_describe_command(Command program) {
    const auto command = program.add(
        "describe", "Describe a cohort: Table 1, prevalence, co-occurrence and a survival curve",
        R"(fedclimask describe demo.fcm --cohort 'has "heart failure"' --row 'is female' --row 'eGFR < 60' --by age --epsilon 1)");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    arguments->table.add_to(command);
    command.option("--epsilon", arguments->epsilon,
                   "Add noise, at this cost to each hospital (default: exact, or 0.5 with --real)");
    add_level_option(command, arguments->level, "Count in the records as they read when masked (default: 0)");
    command.option("--hospital", arguments->hospitals, "Only this one's records. May be repeated.");
    command.flag("--real", arguments->is_real, "Spend the budget, once for the whole table, so that it may be shared");
    command.option("--seed", arguments->seed, "Of a rehearsal (default: a fresh one)");
    command.flag("--last", arguments->shows_past, "Show the latest real table again, which costs nothing");
    command.action([arguments] { describe(*arguments); });
}

} // namespace fcm::cli
