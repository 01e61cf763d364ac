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
        print_line(
            coverage_of(criterion.rule) == RuleCoverage::none
                ? "     Needs a person."
                : fmt::format("     Rule{}: {}", criterion.is_edited ? ", edited" : "", rule_text(criterion.rule)));
    });
}

void print_findings(const Trial& trial, const PatientResult& result) {
    print_each(trial, [&](std::size_t index) {
        const CriterionResult& found = result.criteria[index];
        print_line(fmt::format("     {}{}{}", in_words(finding_names.at(std::to_underlying(found.finding))),
                               found.is_assumed ? ", assumed" : "",
                               needs_person(trial.criteria[index], found) ? ", needs a person" : ""));
        for (const Evidence& evidence : found.evidence) {
            print_line(
                fmt::format("       {}{}{}", evidence.date, evidence.date.empty() ? "" : "  ", evidence.sentence));
        }
    });
}

std::vector<std::string> standing_header() { return {"Prospect", "Score", "For", "Against", "Unknown"}; }

std::vector<std::string> standing_cells(const Trial& trial, Prospect prospect, double score,
                                        std::span<const Finding> findings) {
    int in_favour = 0;
    for (const auto& [criterion, finding] : std::views::zip(trial.criteria, findings)) {
        in_favour += finding == (criterion.type == CriterionType::inclusion ? Finding::met : Finding::not_met) ? 1 : 0;
    }
    const auto unknown = std::ranges::count(findings, Finding::unknown);
    return {in_words(prospect_names.at(std::to_underlying(prospect))), fmt::format("{:.2f}", score),
            std::to_string(in_favour), std::to_string(std::ssize(findings) - in_favour - unknown),
            std::to_string(unknown)};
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
        {"Hospital", "Count", "95% interval", feasibility.is_real ? "" : "Exact"}};
    const auto add = [&](const std::string& name, const std::optional<CountEstimate>& estimate,
                         const std::string& remark) {
        rows.push_back({name, estimate ? std::to_string(estimate->count) : "-",
                        estimate ? fmt::format("{} to {}", estimate->low, estimate->high) : "-", remark});
    };
    std::int64_t exact = 0;
    for (const SiteCount& site : feasibility.sites) {
        add(site.site, feasibility.estimate(site), site.exact ? std::to_string(*site.exact) : site.reason);
        exact += site.exact.value_or(0);
    }
    add("All", feasibility.total(), feasibility.is_real ? "" : std::to_string(exact));
    print("\n");
    print_table(rows);
}

void print_json_line(const nlohmann::ordered_json& value) {
    print(value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

Trial pick_trial(std::vector<Trial> trials, const std::string& name) {
    const auto count = trials.size();
    std::erase_if(trials,
                  [&](const Trial& trial) { return !name.empty() && folded_name(trial.name) != folded_name(name); });
    if (trials.size() != 1) {
        throw SettingError(
            name.empty()
                ? fmt::format("The file has {} trials. Name one with --trial; `criteria` lists them.", count)
                : fmt::format("The file has {} trial named \"{}\".", trials.empty() ? "no" : "more than one", name));
    }
    return std::move(trials.front());
}

void warn_of_unknown_terms(const Trial& trial, const Vocabulary& vocabulary) {
    if (const auto names = unknown_terms(trial, vocabulary); !names.empty()) {
        tell(fmt::format("{}: this vocabulary lacks these terms, so they are left for a person: {}.", trial.name,
                         join(names, "; ")));
    }
}

} // namespace fcm::cli
