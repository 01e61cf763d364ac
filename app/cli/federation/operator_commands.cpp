#include "app/cli/commands.h"
#include "app/cli/evidence_printing.h"
#include "app/cli/federation/federation_options.h"
#include "app/cli/report_options.h"
#include "app/cli/run_printing.h"
#include "app/cli/study_options.h"
#include "app/cli/table_options.h"
#include "app/cli/terminal.h"
#include "app/cli/trial_printing.h"
#include "core/network/wire.h"
#include "core/privacy/checks.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/remote_evaluation.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workflows/remote/remote_table.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments : WorkspaceArguments {
    StudyOptions study;
    Study question = question_study(default_question_epsilon);
    ReportOptions report;
    double context_alpha = default_context_alpha;
    std::vector<std::string> sites;
    RunLimits limits;
    bool detaches = false;
    std::int64_t run = 0;
    InviteOptions invite;
    std::string member;
    std::string trial;
    TableOptions table;
    double threshold = default_threshold;
};

struct Desk {
    explicit Desk(const Arguments& given)
        : arguments(given), project(given.workspace, progress_bar()),
          hub(current_membership(project.workspace(), Role::run_operator)) {}

    const Arguments& arguments; // NOLINT(*-ref-data-members): it lives for one command
    Project project;
    Operator hub;
};

void show_status(Desk& desk) {
    const FederationStatus status = desk.hub.status();
    if (desk.arguments.json) {
        print_json(status);
        return;
    }
    print_members(status.members);
    std::vector<std::vector<std::string>> rows{{"Run", "Launched", "By", "Study", "State", ""}};
    for (const RunStatus& run : status.runs) {
        rows.push_back(
            {std::to_string(run.id), shown_time(run.launched_at), run.launched_by, run.title,
             name_of(run.state) + (run.state == RunState::running ? fmt::format(" {:.0f}%", 100 * run.progress) : ""),
             run.note});
    }
    if (!status.runs.empty()) {
        print("\n");
        print_table(rows);
    }
}

void show_profiles(Desk& desk) {
    Json json = Json::array();
    std::vector<std::vector<std::string>> rows{
        {"Site", "Patients", "Words a note", "Reading grade", "Quality", "Weight", "From"}};
    for (const RemoteProfile& profile : remote_profiles(desk.hub.status(), desk.arguments.context_alpha)) {
        json.push_back({{"name", profile.site.name},
                        {"country", profile.site.country},
                        {"time", shown_time(profile.time)},
                        {"patients", profile.patients},
                        {"patients_margin", profile.patients_margin},
                        {"notes", profile.features.notes},
                        {"mean_length", profile.features.mean_length},
                        {"flesch_kincaid", profile.features.flesch_kincaid},
                        {"semantic_entropy", profile.features.semantic_entropy},
                        {"quality", profile.scores.quality},
                        {"weight", profile.weight}});
        rows.push_back(
            {with_country(profile.site), fmt::format("{:.0f} ± {:.0f}", profile.patients, profile.patients_margin),
             fmt::format("{:.0f}", profile.features.mean_length),
             fmt::format("{:.1f}", profile.features.flesch_kincaid), fmt::format("{:.2f}", profile.scores.quality),
             fmt::format("{:.3f}", profile.weight), shown_time(profile.time)});
    }
    print_result(desk.arguments.json, {{"sites", json}}, rows);
}

void follow(Desk& desk, std::int64_t run) {
    std::string told;
    const auto tell_news = [&](const Operator::WatchedRun& watched) {
        std::string news = watched.status.note;
        for (const SiteStatus& site : watched.status.sites) {
            news += site.reason.empty() ? "" : fmt::format(" {}: {}", site.name, site.reason);
        }
        if (std::exchange(told, news) != news && !news.empty()) {
            tell(news);
        }
    };
    const RunStatus status = follow_run(desk.hub, run, tell_news, progress_bar()).status;
    if (status.has_model()) {
        print_run(fetch_remote_run(desk.project.workspace(), desk.hub, run), desk.arguments.json);
    } else if (status.state != RunState::finished) {
        throw Error(fmt::format("Run {} never began. {}", run, status.note));
    } else if (status.kind == OfferKind::count) {
        keep_remote_count(desk.project.workspace(), status);
        print_feasibility(read_remote_count(status), desk.arguments.json);
    } else if (status.kind == OfferKind::table) {
        desk.arguments.table.deliver(desk.project.workspace(), keep_remote_table(desk.project.workspace(), status),
                                     desk.arguments.json);
    } else if (status.kind == OfferKind::evaluation) {
        print_evidence(read_remote_evaluation(desk.project.workspace(), status, desk.arguments.threshold),
                       desk.arguments.json);
    } else {
        show_profiles(desk);
    }
}

void launch_at(Desk& desk, const Offer& offer, const std::vector<std::string>& sites) {
    const Arguments& arguments = desk.arguments;
    const auto run = launch_offer(desk.project.workspace(), desk.hub, offer, sites, arguments.limits);
    if (arguments.detaches) {
        const std::string hash = desk.hub.watch(run).status.hash;
        print_result(
            arguments.json, {{"hub_run", run}, {"hash", hash}},
            fmt::format("Launched as the hub's run {}, with the hash {}.", run, hash.substr(0, shown_hash_digits)));
        return;
    }
    tell(
        fmt::format("Launched as the hub's run {}. It goes on if you leave; `operator follow` comes back to it.", run));
    follow(desk, run);
}

void launch(Desk& desk, const Offer& offer) { launch_at(desk, offer, desk.arguments.sites); }

void evaluate(Desk& desk) {
    const Arguments& arguments = desk.arguments;
    check_range("threshold", arguments.threshold, 0.0, 1.0);
    const RunResult run = open_run(desk.project.workspace(), arguments.run);
    launch_at(desk, draft_evaluation(run, arguments.question),
              sites_to_evaluate(run, desk.hub.status(), arguments.sites));
}

void describe(Desk& desk) {
    const Arguments& arguments = desk.arguments;
    arguments.table.check();
    const Offer draft = draft_table(desk.project, arguments.table.question, arguments.question);
    arguments.table.show_margins(arguments.question.epsilon, desk.hub.address(draft, arguments.sites).sites.size(),
                                 arguments.json);
    if (!arguments.table.only_plans) {
        launch(desk, draft);
    }
}

void report_on_draft(Desk& desk) {
    ReportOptions report = desk.arguments.report;
    report.request.subject.draft = desk.hub.address(
        draft_offer(desk.project, OfferKind::train, desk.arguments.study.study()), desk.arguments.sites);
    report.write(desk.project, desk.arguments.json);
}

void add_question_options(Command command, Study& question) {
    command.option("--epsilon", question.epsilon, "What it costs each site (default: 0.5)");
    for (const auto* key : {"purpose", "protocol", "ethics-reference", "contact"}) {
        const Setting& setting = study_setting(key);
        command.option(
            fmt::format("--{}", key), setting.value_name, [&](const std::string& text) { setting.set(question, text); },
            std::string(setting.help));
    }
}

void add_launch_options(Command command, Arguments& arguments) {
    command.option("--site", arguments.sites, "The sites to ask (default: all)");
    command.option("--quorum", arguments.limits.quorum,
                   "The fewest sites to start or go on with (default: 2, or 1 for a question)");
    command.option("--patience", arguments.limits.patience, "Seconds until a silent site is left behind (default: 60)");
    command.option("--wait", arguments.limits.wait,
                   "Seconds to wait for all to answer, or for a quorum to return (default: a day)");
    command.flag("--detach", arguments.detaches, "Return at once, with the run's number");
}

} // namespace

void add_operator_commands(Command program) {
    const auto parent = program.add("operator", "Launch and follow studies on a federation's sites",
                                    "fedclimask operator status desk.fcm");
    add_member_commands(parent, Role::run_operator);
    std::shared_ptr<Arguments> arguments;
    const auto add = [&](const char* name, const char* summary, const char* example, void (*act)(Desk&)) {
        const Command command =
            parent.add(name, summary, fmt::format("fedclimask operator {} desk.fcm {}", name, example));
        arguments = add_workspace_arguments<Arguments>(command);
        command.action([arguments, act] {
            Desk desk(*arguments);
            act(desk);
        });
        return command;
    };
    const auto add_for_run = [&](const char* name, const char* summary, void (*act)(Desk&)) {
        const Command command = add(name, summary, "3", act);
        command.option("RUN", arguments->run, "The hub's number for it");
    };
    add("status", "List the members and the runs", "--json", show_status);

    auto command = add(
        "launch", "Train on the sites, which spends their budgets", "--labels Cardiology,Neurology --epsilon 3",
        [](Desk& desk) { launch(desk, draft_offer(desk.project, OfferKind::train, desk.arguments.study.study())); });
    arguments->study.add_to(command);
    add_launch_options(command, *arguments);

    command =
        add("report", "Write the report on a study as it would be launched, for an ethics board. No site is asked.",
            "board.pdf --labels Cardiology,Neurology --epsilon 3", report_on_draft);
    arguments->report.add_to(command);
    arguments->study.add_to(command);
    command.option("--site", arguments->sites, "The sites that it would ask (default: all)");

    command =
        add("ask-profiles", "Ask each site for a noised profile, which spends a little of its budget", "--epsilon 0.5",
            [](Desk& desk) { launch(desk, draft_offer(desk.project, OfferKind::profile, desk.arguments.question)); });
    add_question_options(command, arguments->question);
    add_launch_options(command, *arguments);

    command =
        add("count", "Ask each site for a noised count of a trial's candidates, which spends a little of its budget",
            "HARBOR-HF --epsilon 0.5", [](Desk& desk) {
                const TrialKey trial = find_trial(desk.project.workspace(), desk.arguments.trial);
                launch(desk, draft_count(desk.project, trial, desk.arguments.question));
            });
    command.option("TRIAL", arguments->trial, "One that `trials add` has put in this workspace");
    add_question_options(command, arguments->question);
    arguments->question.level = 0;
    add_level_option(command, arguments->question.level, "Count in the notes as they read when masked (default: 0)");
    add_launch_options(command, *arguments);

    command = add("describe", "Ask each site for a noised table of a cohort, for one charge",
                  R"(--cohort 'has "asthma"' --row 'is female' --row 'age >= 65' --epsilon 0.5)", describe);
    arguments->table.add_to(command);
    add_question_options(command, arguments->question);
    arguments->question.level = 0;
    add_level_option(command, arguments->question.level, "Count in the records as they read when masked (default: 0)");
    add_launch_options(command, *arguments);

    command =
        add("evaluate", "Ask the sites that did not train a model how well it does there", "2 --epsilon 1", evaluate);
    command.option("RUN", arguments->run, "The number under which this workspace has saved the run");
    command.option("--threshold", arguments->threshold, "The least score that counts as positive (default: 0.5)");
    add_question_options(command, arguments->question);
    add_launch_options(command, *arguments);

    command = add("profiles", "Show the noised profiles that the hub has", "--json", show_profiles);
    command.option("--context-alpha", arguments->context_alpha, "For the weights (default: 0.3)");

    add_for_run("follow", "Follow a run to its end, and save it in the workspace",
                [](Desk& desk) { follow(desk, desk.arguments.run); });
    add_for_run("start", "Start a run with the sites that have accepted so far", [](Desk& desk) {
        desk.hub.start(desk.arguments.run);
        show_status(desk);
    });
    add_for_run("stop", "End a run, keeping the model so far", [](Desk& desk) {
        desk.hub.stop(desk.arguments.run);
        show_status(desk);
    });

    command =
        add("invite", "Write an invitation for a site or an operator",
            "--site Tokyo --country JP --output tokyo.invitation", [](Desk& desk) {
                desk.arguments.invite.carry_out(std::bind_front(&Operator::invite, &desk.hub), desk.arguments.json);
            });
    arguments->invite.add_to(command);

    command = add("revoke", "Shut a member out, or withdraw an invitation", "Tokyo", [](Desk& desk) {
        desk.hub.revoke(desk.arguments.member);
        show_status(desk);
    });
    command.option("MEMBER", arguments->member, "Its name");
}

} // namespace fcm::cli
