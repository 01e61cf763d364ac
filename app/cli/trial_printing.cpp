#include "app/cli/trial_printing.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/privacy/display.h"
#include "core/trials/rule_text.h"

namespace fcm::cli {
namespace {

/// print_table keeps a protocol's words from steering the terminal.
void print_line(const std::string& line) { print_table({{line}}); }

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

void print_each(const Trial& trial, const std::function<void(std::size_t)>& print_details) {
    for (const auto [index, criterion] : std::views::enumerate(trial.criteria)) {
        if (index == 0 || criterion.type != trial.criteria[index - 1].type) {
            print(criterion.type == CriterionType::inclusion ? "\nInclusion\n" : "\nExclusion\n");
        }
        print_line(fmt::format("{:3}. {}", index + 1, criterion.text));
        print_details(index);
    }
}

} // namespace

void print_criteria(const Trial& trial) {
    print_line(trial.title.empty() ? trial.name : fmt::format("{}: {}", trial.name, trial.title));
    print_each(trial, [&](std::size_t index) {
        const Criterion& criterion = trial.criteria[index];
        if (coverage_of(criterion.rule) == RuleCoverage::none) {
            print_line("     Needs a person.");
        } else {
            print_line(
                fmt::format("     Rule{}: {}", criterion.is_edited ? ", edited" : "", rule_text(criterion.rule)));
        }
    });
}

void print_findings(const Trial& trial, const PatientResult& result) {
    for (const Evidence& evidence : result.death_evidence) {
        print_line(fmt::format("Ruled out, since the patient has died. {} {}", evidence.date, evidence.sentence));
    }
    print_each(trial, [&](std::size_t index) {
        const CriterionResult& found = result.criteria[index];
        print_line("     " + verdict_words(trial.criteria[index], found));
        for (const Evidence& evidence : found.evidence) {
            print_line(
                fmt::format("       {}{}{}", evidence.date, evidence.date.empty() ? "" : "  ", evidence.sentence));
        }
    });
}

std::vector<std::string> standing_header() { return {"Prospect", "Score", "For", "Against", "Unknown", "Not checked"}; }

std::vector<std::string> standing_cells(const Trial& trial, Prospect prospect, double score,
                                        std::span<const CriterionStanding> standings) {
    int in_favour = 0;
    int against = 0;
    int unknown = 0;
    int unchecked = 0;
    for (const auto& [criterion, standing] : std::views::zip(trial.criteria, standings)) {
        if (standing.is_unchecked || standing.finding == Finding::unknown) {
            ++(standing.is_unchecked ? unchecked : unknown);
        } else {
            ++((standing.finding == Finding::met) == (criterion.type == CriterionType::inclusion) ? in_favour
                                                                                                  : against);
        }
    }
    return {in_words(prospect_names.at(std::to_underlying(prospect))),
            fmt::format("{:.2f}", score),
            std::to_string(in_favour),
            std::to_string(against),
            std::to_string(unknown),
            std::to_string(unchecked)};
}

nlohmann::ordered_json patient_json(const ScreenedPatient& patient) {
    nlohmann::ordered_json json{{"patient_id", patient.id},
                                {"hospital", patient.hospital},
                                {"decision", choice_names.at(std::to_underlying(patient.decision.choice))},
                                {"prospect", prospect_names.at(std::to_underlying(patient.prospect))},
                                {"score", patient.score},
                                {"deceased", patient.summary.is_deceased},
                                {"new", patient.is_new}};
    json.update(who_json(patient));
    for (const CriterionStanding& standing : patient.criteria) {
        json["verdicts"].push_back(finding_names.at(std::to_underlying(standing.finding)));
        json["checked"].push_back(!standing.is_unchecked);
    }
    if (patient.model_score) {
        json["model_score"] = *patient.model_score;
    }
    return json;
}

void print_patients(const Trial& trial, std::span<const ScreenedPatient> patients) {
    const bool has_model =
        std::ranges::any_of(patients, [](const ScreenedPatient& each) { return each.model_score.has_value(); });
    std::vector<std::vector<std::string>> rows{{"Patient", "Name", "Age", "Last visit", "Hospital"}};
    rows.back().append_range(standing_header());
    rows.back().append_range(std::array{"Decision", has_model ? "Model" : ""});
    for (const ScreenedPatient& patient : patients) {
        const PatientSummary& summary = patient.summary;
        const Choice choice = patient.decision.choice;
        std::vector<std::string> remarks{
            std::string(choice == Choice::undecided ? "" : choice_names.at(std::to_underlying(choice))),
            patient.is_new ? "new" : "", summary.is_deceased ? "deceased" : ""};
        std::erase(remarks, "");
        rows.push_back({patient.id, patient.name, summary.age ? std::to_string(*summary.age) : "",
                        date_of(summary.last_day), patient.hospital});
        rows.back().append_range(standing_cells(trial, patient.prospect, patient.score, patient.criteria));
        rows.back().push_back(join(remarks, ", "));
        rows.back().push_back(patient.model_score ? fmt::format("{:.3f}", *patient.model_score) : "");
    }
    print_table(rows);
}

void print_funnel(const Trial& trial, const Funnel& funnel, bool as_json) {
    nlohmann::ordered_json json{{"trial", trial.name}, {"screened", funnel.screened}, {"deceased", funnel.deceased}};
    std::vector<std::vector<std::string>> rows{
        {"Left", "Lost", "By it alone", "Unknown", "Criterion"},
        {std::to_string(funnel.screened), "", "", "", "Screened"},
        {std::to_string(funnel.screened - funnel.deceased), std::to_string(funnel.deceased), "", "", "Alive"}};
    for (const auto [number, criterion, step] : std::views::zip(std::views::iota(1), trial.criteria, funnel.steps)) {
        const auto type = criterion_type_names.at(std::to_underlying(criterion.type));
        json["criteria"].push_back({{"type", type},
                                    {"text", criterion.text},
                                    {"left", step.left},
                                    {"lost", step.lost},
                                    {"lost_by_it_alone", step.lost_by_it_alone},
                                    {"unknown", step.unknown}});
        rows.push_back({std::to_string(step.left), std::to_string(step.lost), std::to_string(step.lost_by_it_alone),
                        std::to_string(step.unknown), fmt::format("{}. {}: {}", number, type, criterion.text)});
    }
    print_result(as_json, json, rows);
}

void print_feasibility(const Feasibility& feasibility, bool as_json) {
    print_result(as_json, feasibility_json(feasibility),
                 fmt::format("Candidates for {} at ε = {}: {}", feasibility.trial, show_epsilon(feasibility.epsilon),
                             feasibility.is_real ? "a real count, charged to each hospital that answered."
                                                 : "a rehearsal. It spent nothing, and ε covers none of it."));
    if (as_json) {
        return;
    }
    std::vector<std::vector<std::string>> rows{
        {"Hospital", "Likely", "95% interval", "Possible", "95% interval", feasibility.is_real ? "" : "Exact"}};
    const auto add = [&](const std::string& name, const std::array<std::optional<CountEstimate>, 2>& estimates,
                         const std::string& remark) {
        rows.push_back({name});
        for (const auto& estimate : estimates) {
            rows.back().push_back(estimate ? std::to_string(estimate->count) : "-");
            rows.back().push_back(estimate ? fmt::format("{} to {}", estimate->low, estimate->high) : "-");
        }
        rows.back().push_back(remark);
    };
    std::int64_t likely = 0;
    std::int64_t possible = 0;
    for (const SiteCount& site : feasibility.sites) {
        add(site.site, {feasibility.estimate(site), feasibility.estimate(site, &SiteCount::noised_unknown)},
            site.exact ? fmt::format("{} and {}", *site.exact, site.exact_unknown.value_or(0)) : site.reason);
        likely += site.exact.value_or(0);
        possible += site.exact_unknown.value_or(0);
    }
    add("All", {feasibility.total(), feasibility.total(&SiteCount::noised_unknown)},
        feasibility.is_real ? "" : fmt::format("{} and {}", likely, possible));
    print("\n");
    print_table(rows);
    if (feasibility.total() && !feasibility.total(&SiteCount::noised_unknown)) {
        tell("This count is from release 0.1.0, so its likely take in the possible.");
    }
}

void print_json_line(const nlohmann::ordered_json& value) {
    print(value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

Trial pick_trial(std::vector<Trial> trials, const std::string& name) {
    const auto count = trials.size();
    std::erase_if(trials,
                  [&](const Trial& trial) { return !name.empty() && folded_name(trial.name) != folded_name(name); });
    if (trials.size() == 1) {
        return std::move(trials.front());
    }
    if (name.empty()) {
        throw SettingError(fmt::format("The file has {} trials. Name one with --trial; `criteria` lists them.", count));
    }
    throw SettingError(
        fmt::format("The file has {} trial named \"{}\".", trials.empty() ? "no" : "more than one", name));
}

void warn_of_unknown_terms(const Trial& trial, const Vocabulary& vocabulary) {
    if (const auto names = unknown_terms(trial, vocabulary); !names.empty()) {
        tell(fmt::format("{}: this vocabulary lacks these terms, so they are left for a person: {}.", trial.name,
                         join(names, "; ")));
    }
}

} // namespace fcm::cli
