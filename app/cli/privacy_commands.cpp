#include "app/cli/commands.h"
#include "app/cli/run_printing.h"
#include "app/cli/shared_options.h"
#include "app/cli/study_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/privacy/checks.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/duties.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;
using Table = std::vector<std::vector<std::string>>;

struct StudyArguments : WorkspaceArguments {
    StudyOptions study;
    std::vector<int> levels{0, 1, 2, 3};
    SweepOptions sweep;
    std::optional<double> target;
    AuditOptions audit;
};

struct MaskingArguments : WorkspaceArguments {
    std::optional<int> k;
    std::array<std::optional<int>, sensitive_class_names.size()> lowest_levels;
    std::optional<int> sensitive_level;
    RiskOptions risk;
    bool terms_only = false;
    int listed = 5;
};

/// "0.5,1,none"
template <typename Number>
std::vector<Number> numbers_in(const std::string& text, std::string_view name) {
    std::vector<Number> numbers;
    for (const auto& part : split_list(text, ',')) {
        bool is_number = false;
        const double value = QString::fromStdString(lower_case(part) == "none" ? "inf" : part).toDouble(&is_number);
        if (!is_number || (std::is_integral_v<Number> && (value != std::round(value) || std::abs(value) > 1e9))) {
            throw SettingError(fmt::format("{} cannot include \"{}\".", name, part));
        }
        numbers.push_back(static_cast<Number>(value));
    }
    if (numbers.empty()) {
        throw SettingError(fmt::format("{} needs at least one value.", name));
    }
    return numbers;
}

void print_below(bool as_json, const Table& table) {
    if (!as_json && table.size() > 1) {
        print("\n");
        print_table(table);
    }
}

void show_plan(const StudyArguments& arguments) {
    Study study = arguments.study.study();
    Workspace workspace(arguments.workspace);
    study = settled_study(workspace, study);
    const auto [guarantee, warnings, hospitals, standing] =
        plan_study(workspace, summarise_cohort(workspace, study), study);
    Json json = guarantee_json(guarantee);
    json.update({{"standing", standing_names.at(std::to_underlying(standing))},
                 {"warnings", Json::array()},
                 {"hospitals", Json::array()}});
    Table table{{"Hospital", "Largest ε that fits", "After this study", "Such studies that fit", "Best attack on all"}};
    for (const auto& [account, left, fit, recall, refusal] : hospitals) {
        json["hospitals"].push_back(account_json(account));
        json["hospitals"].back().update({{"epsilon_left_after", left},
                                         {"studies_that_fit", fit},
                                         {"joint_recall_after", recall},
                                         {"refusal", refusal.empty() ? Json() : Json(refusal)}});
        table.push_back({account.name, show_epsilon_at_least(account.epsilon_left()),
                         refusal.empty() ? show_epsilon_at_least(left) : "Refused",
                         fit < Spending::most_counted ? std::to_string(fit) : "any number", percent_at_most(recall)});
        if (!refusal.empty()) {
            tell(refusal);
        }
    }
    for (const auto& warning : warnings) {
        json["warnings"].push_back({{"setting", warning.setting}, {"text", warning.text}});
        tell("Warning: " + warning.text);
    }
    if (standing != Standing::current) {
        tell(fmt::format("Warning: {} Real runs are refused until `budget reconcile`.", describe(standing)));
    }
    const bool has_outlook = !hospitals.empty() && study.privacy != Mechanism::none;
    print_result(arguments.json, json, guarantee.sentence + (has_outlook ? ' ' + describe(hospitals) : ""));
    if (const PrivacyPlan& plan = guarantee.plan; !arguments.json && study.privacy != Mechanism::none) {
        print(fmt::format("ε = {} at δ = {}, with noise σ = {:.3g} over {} steps. The moments accountant gives {}.\n",
                          show_epsilon(plan.epsilon), plan.delta, plan.noise, study.steps,
                          show_epsilon(plan.rdp_epsilon)));
    }
    print_below(arguments.json, table);
}

void run_sweep(StudyArguments& arguments) {
    const Study study = arguments.study.study();
    check_range("target", arguments.target.value_or(1), 0.5, 1.0);
    Project project(arguments.workspace, progress_bar());
    const auto point_json = [](const SweepPoint& point) {
        return Json{{"level", point.level}, {"epsilon", point.epsilon}, {"auroc", auroc_json(point.auroc)}};
    };
    Json json;
    arguments.sweep.progress = progress_bar();
    arguments.sweep.measured = [&](const SweepPoint& point) {
        const auto& auroc = point.auroc;
        if (!arguments.json) {
            print(fmt::format("{}{:<7}{:<8}{}\n", json.is_null() ? "Level  ε       AUROC (95% interval)\n" : "",
                              point.level, std::isinf(point.epsilon) ? "none" : show_epsilon(point.epsilon),
                              auroc ? show_auroc(*auroc) : "-"));
        }
        json["points"].push_back(point_json(point));
    };
    const auto points = sweep_study(project, study, arguments.levels, arguments.sweep);
    if (arguments.target) {
        json["recommended"] = most_private(points, *arguments.target).transform(point_json).value_or(Json());
    }
    print_result(arguments.json, json,
                 arguments.target ? recommend(points, *arguments.target) : "--target recommends a setting.");
}

void run_audit(StudyArguments& arguments) {
    const Study study = arguments.study.study();
    Project project(arguments.workspace, progress_bar());
    arguments.audit.progress = progress_bar();
    const auto result = audit_study(project, study, arguments.audit);
    print_result(arguments.json, audit_json(result), describe(result));
    if (result.refutes_claim()) {
        throw Error("The audit refutes the claimed ε.");
    }
}

void change_policy(const MaskingArguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    const auto old = load_policy(project.workspace());
    auto policy = old;
    policy.k = arguments.k.value_or(policy.k);
    if (arguments.sensitive_level) {
        check_range("sensitive-level", *arguments.sensitive_level, 1, 2);
        policy.sensitive_by_category = arguments.sensitive_level == 2;
    }
    Table table{{"Sensitive class", "Lowest level"}};
    for (auto [level, given, name] :
         std::views::zip(policy.lowest_levels, arguments.lowest_levels, sensitive_class_names)) {
        level = given.value_or(level);
        table.push_back({join(split(name, '_'), " "), std::to_string(level)});
    }
    if (policy != old) {
        save_policy(project, policy, progress_bar());
    }
    Json json = policy_json(policy);
    json["lifted_concepts"] = load_mask_rules(project).lifts.size();
    const auto adaptive = policy.k == 1 ? "Adaptive masking is off."
                                        : fmt::format("Each term is lifted until {} patients share it: {} so far.",
                                                      policy.k, counted(json["lifted_concepts"], "concept"));
    print_result(arguments.json, json,
                 fmt::format("{} At level 1, a sensitive term shows its {}.", adaptive,
                             policy.sensitive_by_category ? "category" : "parent"));
    print_below(arguments.json, table);
}

void show_risk(MaskingArguments& arguments) {
    check_range("list", arguments.listed, 0, 10'000);
    arguments.risk.listed_notes = arguments.listed;
    arguments.risk.knows_more_than_terms = !arguments.terms_only;
    Project project(arguments.workspace, progress_bar());
    const auto risk = measure_risk(project, arguments.risk, progress_bar());
    if (!risk.levels.front().riskiest.empty()) {
        record_reading(project.workspace(), "riskiest notes");
    }
    Json json = risk_json(risk, arguments.risk.known_facts);
    Table levels{{"Level", "Singled out", "By the rarest facts"}};
    Table notes{{"Level", "Riskiest notes", "Singled out by (patients who share it)"}};
    for (auto& level : json["levels"]) {
        levels.push_back({level["level"].dump(), percent_at_most(level["singled_out"]),
                          percent_at_most(level["singled_out_by_rarest"])});
        for (auto& note : level["riskiest"]) {
            note["id"] = project.load(note["note"]).note.id();
            std::vector<std::string> facts;
            for (const auto& fact : note["facts"]) {
                facts.push_back(fmt::format("{} ({})", fact["fact"].get<std::string>(), fact["patients"].dump()));
            }
            notes.push_back({level["level"].dump(), note["id"], join(facts, ", ")});
        }
    }
    print_result(arguments.json, json,
                 fmt::format("The share of {} whom an outsider who knows {} singles out in the masked text:",
                             counted(static_cast<std::int64_t>(risk.patients), "patient"),
                             counted(arguments.risk.known_facts, "fact")));
    print_below(arguments.json, levels);
    print_below(arguments.json, notes);
}

std::shared_ptr<StudyArguments> add_study_arguments(Command command) {
    auto arguments = add_workspace_arguments<StudyArguments>(command);
    arguments->study.add_to(command);
    return arguments;
}

void add_study_commands(Command program) {
    auto command = program.add("plan", "Say what a study's ε means, and what a real run would leave",
                               "fedclimask plan demo.fcm --epsilon 3");
    command.action([arguments = add_study_arguments(command)] { show_plan(*arguments); });

    command = program.add("sweep", "Rehearse a study at each ε and masking level, to see what privacy costs",
                          "fedclimask sweep demo.fcm --levels 1,2 --target 0.9");
    auto arguments = add_study_arguments(command);
    command.option(
        "--levels", "A,B",
        [arguments](const std::string& list) { arguments->levels = numbers_in<int>(list, "levels"); },
        "Default: 0,1,2,3");
    command.option(
        "--epsilons", "A,B",
        [arguments](const std::string& list) { arguments->sweep.epsilons = numbers_in<double>(list, "epsilons"); },
        "Default: 0.5,1,2,4,8,none");
    command.option("--target", arguments->target, "Recommend the most private setting that reaches this AUROC");
    command.action([arguments] { run_sweep(*arguments); });

    command = program.add("audit", "Attack a study with invented patients, for a lower bound on its ε",
                          "fedclimask audit demo.fcm --epsilon 3");
    arguments = add_study_arguments(command);
    command.option("--canaries", arguments->audit.canaries,
                   "The number of invented patients in each attack (default: 20000)");
    command.option("--confidence", arguments->audit.confidence, "Of the bound (default: 0.95)");
    command.action([arguments] { run_audit(*arguments); });
}

void add_masking_commands(Command program) {
    auto command = program.add("policy", "Show or change the masking policy, which previews and exports obey",
                               "fedclimask policy study.fcm --k 5 --mental-health 2");
    auto arguments = add_workspace_arguments<MaskingArguments>(command);
    command.option("--k", arguments->k, "Lift each term until this many patients share it; 1 turns that off");
    for (auto [level, name] : std::views::zip(arguments->lowest_levels, sensitive_class_names)) {
        command.option("--" + join(split(name, '_'), "-"), level, "The lowest level for this class of terms, 0 to 3");
    }
    command.option("--sensitive-level", arguments->sensitive_level,
                   "What level 1 shows of a sensitive term: 2 for its category, 1 for its parent");
    command.action([arguments] { change_policy(*arguments); });

    command = program.add("risk", "Measure how many patients the masked text still singles out",
                          "fedclimask risk study.fcm --known-facts 5");
    arguments = add_workspace_arguments<MaskingArguments>(command);
    command.option("--known-facts", arguments->risk.known_facts,
                   "How many facts the outsider knows of a patient (default: 3)");
    command.flag("--terms-only", arguments->terms_only,
                 "The outsider knows clinical terms, but not age, sex or occupation");
    command.option("--list", arguments->listed, "How many of the riskiest notes to list at each level (default: 5)");
    command.action([arguments] { show_risk(*arguments); });
}

} // namespace

void add_privacy_commands(Command program) {
    add_study_commands(program);
    add_masking_commands(program);
}

} // namespace fcm::cli
