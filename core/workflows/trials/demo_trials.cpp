#include "core/workflows/trials/demo_trials.h"

#include "core/base/files.h"

#include "core/trials/criteria/criteria.h"
#include "core/workflows/trials/candidates.h"

namespace fcm {
namespace {

using nlohmann::json;

const char* seed_setting(Demo demo) { return demo == Demo::six_hospitals ? "demo_seed" : "borders_demo_seed"; }

json demo_trials() { return json::parse(read_file(":/trials/demo_trials.json")).at("trials"); }

/// None if the generator does not model what is asked.
std::optional<bool> truly_holds(const json& criterion, const DemoPatient& patient) {
    const Note& last = patient.notes.back();
    if (criterion.contains("has")) {
        return std::ranges::any_of(criterion["has"].get<std::vector<std::string>>(), [&](const std::string& name) {
            return std::ranges::contains(patient.conditions, name) || std::ranges::contains(patient.drugs, name) ||
                   std::ranges::contains(patient.procedures, name);
        });
    }
    if (criterion.contains("lab")) {
        const double value = criterion["lab"] == "age" ? *last.age : patient.labs.at(criterion["lab"]);
        return Bounds{criterion.value("least", -unbounded), criterion.value("most", unbounded)}.holds(value);
    }
    if (criterion.contains("episode")) {
        return std::ranges::any_of(patient.episodes, [&](const DemoEpisode& episode) {
            return criterion["episode"] == episode.condition &&
                   day_of(last.date) - day_of(episode.date) <= criterion["days"].get<int>();
        });
    }
    return criterion.contains("sex") ? std::optional(criterion["sex"] == patient.sex) : std::nullopt;
}

bool is_eligible(const json& trial, const DemoPatient& patient) {
    return !patient.has_died && std::ranges::all_of(trial["inclusion"], [&](const json& criterion) {
        return truly_holds(criterion, patient).value_or(true);
    }) && std::ranges::none_of(trial["exclusion"], [&](const json& criterion) {
        return truly_holds(criterion, patient).value_or(false);
    });
}

std::optional<TrialKey> key_of(Workspace& workspace, const json& trial) {
    const auto all = list_trials(workspace);
    const auto found = std::ranges::find(all, folded_name(trial["name"].get<std::string>()),
                                         [](const TrialRecord& record) { return folded_name(record.name); });
    return found == all.end() ? std::nullopt : std::optional(found->key);
}

std::map<std::string, DemoPatient> invent_again(Workspace& workspace) {
    std::map<std::string, DemoPatient> hidden;
    for (const Demo demo : {Demo::six_hospitals, Demo::across_borders}) {
        const auto seed = workspace.setting(seed_setting(demo));
        for (DemoPatient& patient :
             seed.empty() ? std::vector<DemoPatient>() : generate_demo_cohort(std::stoull(seed), demo)) {
            std::swap(hidden[patient.id], patient);
        }
    }
    return hidden;
}

void tally(DemoCheck& check, Prospect prospect, bool is_truly_eligible) {
    const int eligible = is_truly_eligible ? 1 : 0;
    check.eligible += eligible;
    if (is_candidate(prospect)) {
        ++check.candidates;
        check.found += eligible;
    }
    if (prospect == Prospect::likely) {
        ++check.likely;
        check.likely_eligible += eligible;
    }
    if (prospect == Prospect::ruled_out) {
        check.ruled_out += eligible;
    }
}

} // namespace

void add_demo_trials(Project& project, std::uint64_t seed, Demo demo) {
    std::vector<Trial> trials;
    for (const json& invented : demo_trials()) {
        if (key_of(project.workspace(), invented)) {
            continue;
        }
        Trial& trial = trials.emplace_back(Trial{invented["name"], invented["title"]});
        for (const CriterionType type : {CriterionType::inclusion, CriterionType::exclusion}) {
            for (const json& criterion : invented[criterion_type_names.at(std::to_underlying(type))]) {
                const auto text = criterion["text"].get<std::string>();
                trial.criteria.push_back({type, text, interpret_criterion(text, type, project.vocabulary())});
            }
        }
    }
    Transaction transaction(project.workspace());
    add_trials(project.workspace(), trials);
    project.workspace().set_setting(seed_setting(demo), std::to_string(seed));
    transaction.commit();
}

std::vector<DemoCheck> check_demo_trials(Project& project, const Progress& progress) {
    progress.report("Inventing the patients again");
    const auto hidden = invent_again(project.workspace());
    if (hidden.empty()) {
        throw Error("Only the demo knows who is truly eligible. `fedclimask demo` makes one.");
    }
    std::vector<DemoCheck> checks;
    for (const json& invented : demo_trials()) {
        const auto key = key_of(project.workspace(), invented);
        if (!key) {
            continue;
        }
        DemoCheck& check = checks.emplace_back(invented["name"].get<std::string>());
        const Screening screening = screen_trial(project, *key, {.level = 0}, progress);
        for (const ScreenedPatient& patient : screening.patients) {
            if (const auto truth = hidden.find(patient.id); truth != hidden.end()) {
                tally(check, patient.prospect, is_eligible(invented, truth->second));
            }
        }
    }
    return checks;
}

} // namespace fcm
