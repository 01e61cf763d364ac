#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/study_options.h"
#include "app/cli/terminal.h"
#include "app/cli/trial_printing.h"
#include "core/privacy/checks.h"
#include "core/trials/criteria/criteria.h"
#include "core/trials/rule_text.h"
#include "core/workflows/training/train.h"
#include "core/workflows/trials/demo_trials.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workflows/trials/export_candidates.h"
#include "core/workflows/trials/masking_cost.h"
#include "core/workflows/trials/model_ranking.h"
#include "core/workflows/trials/screen_files.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/catalogue.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;
using Table = std::vector<std::vector<std::string>>;

constexpr int as_written = -1;

struct Arguments : WorkspaceArguments {
    std::string trial;
    std::vector<std::filesystem::path> paths;
    ReadOptions reading;
    std::string name;
    bool replaces = false;
    int criterion = 0;
    std::string rule;
    std::string patient;
    std::string hospital;
    int level = as_written;
    std::string as_of;
    bool shows_all = false;
    bool only_new = false;
    int top = 20;
    std::optional<std::int64_t> run;
    Choice choice = Choice::undecided;
    std::string reason;
    CandidateExport exporting;
    CountRequest counting;
    std::optional<std::int64_t> seed;
    bool shows_past = false;
    StudyOptions study;

    [[nodiscard]] ScreenScope scope() const {
        return {level == as_written ? std::nullopt : std::optional(level), as_of};
    }
};

void add(Project& project, const Arguments& arguments) {
    auto trials =
        read_trial_files(arguments.paths, project.vocabulary(), arguments.reading, progress_bar(), tell_skipped);
    if (!arguments.name.empty()) {
        if (trials.size() > 1) {
            throw SettingError(fmt::format("--name is for one trial, and these files have {}.", trials.size()));
        }
        trials.front().name = arguments.name;
    }
    const auto added = add_trials(project.workspace(), trials, arguments.replaces);
    Json names = Json::array();
    for (const Trial& trial : trials) {
        warn_of_unknown_terms(trial, project.vocabulary());
        names.push_back(trial.name);
    }
    const auto count = std::ssize(trials) - added.repeated;
    print_result(arguments.json, {{"added", count}, {"repeated", added.repeated}, {"trials", names}},
                 fmt::format("Added {}{}. Read the rules with `trials show` before you rely on them.",
                             counted(count, "trial"),
                             added.repeated > 0 ? fmt::format("; {} already here", added.repeated) : ""));
}

void list(Project& project, const Arguments& arguments) {
    Json json = Json::array();
    Table rows{{"Trial", "Criteria", "For a person", "Title"}};
    for (const auto& [key, name, title] : list_trials(project.workspace())) {
        const auto criteria = load_trial(project.workspace(), key).criteria;
        const auto asks = std::ranges::count_if(
            criteria, [](const Criterion& each) { return has_test(each.rule, RuleKind::person); });
        json.push_back({{"name", name}, {"title", title}, {"criteria", criteria.size()}, {"need_person", asks}});
        rows.push_back({name, std::to_string(criteria.size()), std::to_string(asks), title});
    }
    print_result(arguments.json, {{"trials", json}}, rows);
}

void check_demo(Project& project, const Arguments& arguments) {
    Json json = Json::array();
    Table rows{{"Trial", "Truly eligible", "Found", "Ruled out", "Candidates", "Likely", "Likely and eligible"}};
    for (const DemoCheck& check : check_demo_trials(project, progress_bar())) {
        const Json& entry = json.emplace_back(Json{{"name", check.trial},
                                                   {"eligible", check.eligible},
                                                   {"found", check.found},
                                                   {"ruled_out", check.ruled_out},
                                                   {"candidates", check.candidates},
                                                   {"likely", check.likely},
                                                   {"likely_eligible", check.likely_eligible}});
        rows.emplace_back();
        for (const Json& value : entry) {
            rows.back().push_back(value.is_string() ? check.trial : value.dump());
        }
    }
    print_result(arguments.json, {{"trials", json}}, rows);
}

/// A command on one trial of a workspace.
struct Desk {
    Desk(Project& project, const Arguments& arguments)
        : project(project), arguments(arguments), key(find_trial(project.workspace(), arguments.trial)),
          trial(load_trial(project.workspace(), key)) {}

    [[nodiscard]] Screening screening() const {
        if (!arguments.hospital.empty()) {
            find_hospital(project.workspace(), arguments.hospital);
        }
        warn_of_unknown_terms(trial, project.vocabulary());
        auto result = screen_trial(project, key, arguments.scope(), progress_bar());
        std::erase_if(result.patients, [&](const ScreenedPatient& patient) {
            return !arguments.hospital.empty() && !patient.is_at(arguments.hospital);
        });
        return result;
    }

    Project& project;
    const Arguments& arguments;
    TrialKey key;
    Trial trial;
};

void show(Desk& desk) {
    if (desk.arguments.json) {
        print_json(trial_json(desk.trial));
    } else {
        print_criteria(desk.trial);
    }
}

void edit(Desk& desk) {
    check_range("NUMBER", desk.arguments.criterion, 1, static_cast<int>(desk.trial.criteria.size()));
    Criterion& criterion = desk.trial.criteria[desk.arguments.criterion - 1];
    criterion = make_criterion(criterion.type, criterion.text, desk.arguments.rule, desk.project.vocabulary());
    save_trial(desk.project.workspace(), desk.key, desk.trial);
    print_result(desk.arguments.json, trial_json(desk.trial)["criteria"][desk.arguments.criterion - 1],
                 "The rule is now: " + rule_text(criterion.rule));
}

void remove(Desk& desk) {
    remove_trial(desk.project.workspace(), desk.key);
    print_result(desk.arguments.json, {{"removed", desk.trial.name}},
                 fmt::format("Removed {}, with the decisions on its candidates.", desk.trial.name));
}

void print_list(const Desk& desk, std::span<const ScreenedPatient> patients, Json summary,
                const std::string& sentence) {
    if (desk.arguments.json) {
        summary["patients"] = patients | std::views::transform(patient_json) | std::ranges::to<std::vector>();
        print_json(summary);
    } else {
        print_patients(desk.trial, patients);
        tell(sentence);
    }
}

void screen(Desk& desk) {
    record_reading(desk.project.workspace(), "candidates", {{"number", desk.key}});
    Screening screening = desk.screening();
    Json summary{{"trial", desk.trial.name},
                 {"screened", screening.patients.size()},
                 {"opted_out", screening.opted_out},
                 {"foreign_notes", screening.foreign_notes}};
    for (const auto [prospect, name] : std::views::enumerate(prospect_names)) {
        summary[name] = screening.count(static_cast<Prospect>(prospect));
    }
    const auto newcomers = std::ranges::count_if(screening.patients, &ScreenedPatient::is_new);
    summary["new"] = newcomers;
    const auto sentence = fmt::format("Of {}, {} are likely and {} possible, and {} of those new. Left out: {} opted "
                                      "out, and {} in another language.",
                                      counted(std::ssize(screening.patients), "patient"),
                                      screening.count(Prospect::likely), screening.count(Prospect::possible), newcomers,
                                      screening.opted_out, counted(screening.foreign_notes, "note"));
    std::erase_if(screening.patients, [&](const ScreenedPatient& patient) {
        return desk.arguments.only_new
                   ? !patient.is_new
                   : !desk.arguments.shows_all && !is_candidate(patient.prospect) && !patient.is_listed();
    });
    print_list(desk, screening.patients, summary, sentence);
}

void explain(Desk& desk) {
    record_reading(desk.project.workspace(), "candidates", {{"number", desk.key}});
    const Screening screening = desk.screening();
    const ScreenedPatient& patient = find_patient(screening, desk.arguments.patient);
    const auto result =
        explain_patients(desk.project, desk.trial, std::span(&patient, 1), desk.arguments.scope()).front();
    Json json = patient_json(patient);
    json.update(result_json(desk.trial, result, [&](NoteKey note) { return desk.project.load(note).note.id(); }));
    print_result(desk.arguments.json, json,
                 fmt::format("{} of {}: {}, {}.", patient.id, patient.hospital,
                             standing_cells(desk.trial, patient.prospect, 0, {}).front(),
                             choice_names.at(std::to_underlying(patient.decision.choice))));
    if (!desk.arguments.json) {
        print_findings(desk.trial, result);
    }
}

void decide(Desk& desk) {
    record_reading(desk.project.workspace(), "candidates", {{"number", desk.key}});
    ScreenedPatient patient = find_patient(desk.screening(), desk.arguments.patient);
    patient.decision = save_decision(desk.project.workspace(), desk.key, patient.records,
                                     {desk.arguments.choice, desk.arguments.reason});
    print_result(desk.arguments.json, patient_json(patient),
                 fmt::format("{} is {} for {}.", patient.id,
                             choice_names.at(std::to_underlying(patient.decision.choice)), desk.trial.name));
}

void funnel(Desk& desk) {
    print_funnel(desk.trial, funnel_of(desk.screening(), desk.trial.criteria.size()), desk.arguments.json);
}

void mark_seen(Desk& desk) {
    mark_list_seen(desk.project.workspace(), desk.key);
    print_result(desk.arguments.json, {{"seen", desk.trial.name}},
                 fmt::format("Nobody on the list of {} is new until the next import.", desk.trial.name));
}

void write_list(Desk& desk) {
    CandidateExport request = desk.arguments.exporting;
    request.hospital = desk.arguments.hospital;
    request.as_of = desk.arguments.as_of;
    const auto count = export_candidates(desk.project, desk.key, request, progress_bar());
    print_result(desk.arguments.json, {{"exported", count}, {"file", request.file.string()}},
                 fmt::format("Wrote {} to {}, {}.", counted(count, "patient"), request.file.string(),
                             request.keeps_ids ? "with their ids and names" : "under pseudonyms"));
}

void cost(Desk& desk) {
    const MaskingCost cost = measure_masking_cost(desk.project, desk.trial, progress_bar());
    print_result(
        desk.arguments.json, cost_json(cost),
        fmt::format("Against the {} in the notes as written, level {} has the best balance of precision and risk.",
                    counted(cost.candidates, "candidate"), cost.best().level));
    Table rows{{"Level", "Candidates", "Recall", "Precision", "Still likely", "Singled out", "Balance"}};
    for (const LevelCost& each : cost.levels) {
        rows.push_back({std::to_string(each.level), std::to_string(each.candidates)});
        for (const double share : {each.recall, each.precision, each.still_likely, each.singled_out, each.balance()}) {
            rows.back().push_back(fmt::format("{:.3f}", share));
        }
    }
    if (!desk.arguments.json) {
        print("\n");
        print_table(rows);
    }
}

void count(Desk& desk) {
    const Arguments& arguments = desk.arguments;
    if (!arguments.shows_past) {
        CountRequest request = arguments.counting;
        request.seed = arguments.seed;
        warn_of_unknown_terms(desk.trial, desk.project.vocabulary());
        print_feasibility(count_candidates(desk.project, desk.key, request, progress_bar()), arguments.json);
        return;
    }
    const auto past = past_counts(desk.project.workspace(), desk.key);
    if (arguments.counting.is_real || past.empty()) {
        throw SettingError(past.empty() ? "There has been no real count for this trial."
                                        : "--last counts nothing anew, so it takes no --real.");
    }
    print_feasibility(past.front(), arguments.json);
}

void train_model(Desk& desk) {
    Study study = desk.arguments.study.study();
    if (!study.labels.empty()) {
        throw SettingError(
            fmt::format("This predicts the trial alone. For more labels, name \"{}\" among those of `train`.",
                        eligibility_label(desk.trial.name)));
    }
    study.labels = {eligibility_label(desk.trial.name)};
    const auto [key, run] = train(desk.project, study,
                                  {.options = {.progress = progress_bar()},
                                   .warn = [](const StudyWarning& warning) { tell("Warning: " + warning.text); }});
    Json json = run_summary(run);
    json["run"] = key;
    const auto& auroc = run.scores().macro;
    print_result(desk.arguments.json, json,
                 fmt::format("Run {}: {}, with an AUROC of {}. `trials rank` ranks patients with it.", key,
                             study.real ? "real" : "a rehearsal", auroc ? fmt::format("{:.3f}", auroc->value) : "-"));
}

void rank(Desk& desk) {
    record_reading(desk.project.workspace(), "candidates", {{"number", desk.key}});
    check_range("--top", desk.arguments.top, 1, std::numeric_limits<int>::max());
    const auto run =
        desk.arguments.run ? desk.arguments.run : latest_eligibility_run(desk.project.workspace(), desk.trial.name);
    if (!run) {
        throw Error("No saved run predicts this trial. `trials train` makes one.");
    }
    Screening screening = desk.screening();
    score_with_model(desk.project, *run, desk.trial.name, screening, progress_bar());
    std::ranges::stable_sort(screening.patients, has_higher_model_score);
    std::ranges::stable_sort(screening.patients, {}, &ScreenedPatient::hospital);
    std::map<std::string, int> listed;
    std::vector<ScreenedPatient> best;
    std::ranges::copy_if(screening.patients, std::back_inserter(best), [&](const ScreenedPatient& patient) {
        return listed[patient.hospital]++ < desk.arguments.top;
    });
    print_list(desk, best, {{"trial", desk.trial.name}, {"run", *run}},
               fmt::format("Each hospital's first {}, by the model of run {}.", desk.arguments.top, *run));
}

} // namespace

void add_trial_commands(Command program) {
    const auto parent = program.add("trials", "Keep trials in a workspace, and find, count and rank their candidates",
                                    "fedclimask trials screen demo.fcm HARBOR-HF");
    std::shared_ptr<Arguments> arguments;
    const auto on_workspace = [&](const char* name, const char* summary, const std::string& example,
                                  const std::function<void(Project&, const Arguments&)>& act) {
        const Command command =
            parent.add(name, summary, fmt::format("fedclimask trials {} demo.fcm {}", name, example));
        arguments = add_workspace_arguments<Arguments>(command);
        command.action([arguments, act] {
            Project project(arguments->workspace, progress_bar());
            act(project, *arguments);
        });
        return command;
    };
    const auto on_trial = [&](const char* name, const char* summary, const std::string& example, void (*act)(Desk&)) {
        const Command command =
            on_workspace(name, summary, "HARBOR-HF " + example, [act](Project& project, const Arguments& given) {
                Desk desk(project, given);
                act(desk);
            });
        command.option("TRIAL", arguments->trial, "Its name");
        return command;
    };
    const auto add_scope = [&](Command command) {
        command.option("--hospital", arguments->hospital, "Only this hospital's patients");
        command.option("--as-of", arguments->as_of,
                       "YYYY-MM-DD, from which time windows count (default: each patient's latest record)");
    };
    const std::string level_help = "Screen the notes as they read when masked (default: as written)";

    auto command = on_workspace("add", "Add trials from text or ClinicalTrials.gov JSON", "NCT01234567.json", add);
    command.option("PATH", arguments->paths, "Files, folders or archives");
    command.option("--name", arguments->name, "For one trial (default: its NCT number, or the file's name)");
    command.flag("--replace", arguments->replaces, "Replace a trial of the same name. Decisions on patients are kept.");
    add_encoding_option(command, arguments->reading);
    on_workspace("list", "List the trials", "--json", list);
    on_trial("show", "Print the criteria and their rules. The JSON can be added elsewhere.", "--json", show);
    command =
        on_trial("edit", "Change the rule of one criterion", "3 'ejection fraction <= 40 % within 12 months'", edit);
    command.option("NUMBER", arguments->criterion, "As `trials show` numbers it");
    command.option("RULE", arguments->rule, "The new rule, or '' to read the criterion's words again");
    on_trial("remove", "Remove a trial, with the decisions on its candidates", "", remove);

    command = on_trial("screen", "List the candidates, the best first", "--level 1", screen);
    command.flag("--all", arguments->shows_all, "Also those who are no candidates");
    command.flag("--new", arguments->only_new, "Only those whom imports have made candidates since `trials seen`");
    add_level_option(command, arguments->level, level_help);
    add_scope(command);
    command = on_trial("funnel", "Show how many patients each criterion costs", "--json", funnel);
    add_level_option(command, arguments->level, level_help);
    add_scope(command);
    on_trial("seen", "Mark the list as seen, so that only later imports make anyone new", "", mark_seen);
    command = on_trial("explain", "Show one patient's findings, with the sentences behind them", "PATIENT", explain);
    command.option("PATIENT", arguments->patient, "Their id");
    add_level_option(command, arguments->level, level_help);
    add_scope(command);
    command = on_trial("decide", "Confirm or reject a patient", "PATIENT confirmed", decide);
    command.option("PATIENT", arguments->patient, "Their id");
    command.choice("DECISION", arguments->choice, {choice_names.begin(), choice_names.end()},
                   "What the clinician says");
    command.require("DECISION");
    command.option("--reason", arguments->reason, "Why, for the screening log");
    command.option("--hospital", arguments->hospital, "If two have a patient with that id");
    command = on_trial("export", "Write the list of confirmed and undecided candidates", "candidates.csv --confirmed",
                       write_list);
    command.option("FILE", arguments->exporting.file, "Ending in .csv or .jsonl");
    command.flag("--confirmed", arguments->exporting.is_confirmed_only, "Only those whom a clinician has confirmed");
    command.flag("--log", arguments->exporting.is_log,
                 "The screening log: everyone who was screened, and why they are out");
    command.flag("--keep-ids", arguments->exporting.keeps_ids,
                 "For the hospital's own use: ids, names, reasons and evidence, not pseudonyms");
    add_scope(command);

    on_trial("cost", "Measure recall, precision and residual risk at each masking level", "--json", cost);
    command = on_trial("count", "Count each hospital's candidates, with noise", "--epsilon 0.5 --real", count);
    command.option("--epsilon", arguments->counting.epsilon, "What it costs each hospital (default: 0.5)");
    add_level_option(command, arguments->counting.level, "Count in the notes as they read when masked (default: 0)");
    command.option("--hospital", arguments->counting.hospitals, "Only this one. May be repeated.");
    command.flag("--real", arguments->counting.is_real, "Spend the budget, so that the counts may be shared");
    command.option("--seed", arguments->seed, "Of a rehearsal (default: 0)");
    command.flag("--last", arguments->shows_past, "Show the latest real count again, which costs nothing");
    command = on_trial("train", "Train a model of eligibility across the hospitals", "--epsilon 3", train_model);
    arguments->study.add_to(command);
    command = on_trial("rank", "Rank each hospital's patients by the trained model", "--top 10", rank);
    command.option("--run", arguments->run, "The run (default: the latest that predicts this trial)");
    command.option("--top", arguments->top, "How many of each hospital (default: 20)");
    command.option("--hospital", arguments->hospital, "Only this hospital's patients");
    on_workspace("check-demo", "Compare screening with who is truly eligible in the demo", "--json", check_demo);
}

} // namespace fcm::cli
