#include "core/trials/trial.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/json_values.h"
#include "core/trials/rule_text.h"

namespace fcm {
namespace {

constexpr int trial_format = 1;

void check_count(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit) {
        throw Error(fmt::format("A trial can have at most {} {}.", limit, what));
    }
}

std::size_t count_tests(const Rule& rule) {
    std::size_t count = rule.is_test() ? 1 : 0;
    for (const Rule& part : rule.parts) {
        count += count_tests(part);
    }
    return count;
}

Criterion read_criterion(const nlohmann::json& json) {
    const auto type = std::ranges::find(criterion_type_names, json.at("type").get<std::string>());
    if (type == criterion_type_names.end()) {
        throw Error("Its type must be inclusion or exclusion.");
    }
    Criterion criterion{static_cast<CriterionType>(type - criterion_type_names.begin()), json.at("text"),
                        parse_rule(json.at("rule").get<std::string>()), json.value("edited", false)};
    set_concept_ids(criterion.rule, json.value("concepts", ConceptIds()));
    return criterion;
}

void add_unknown_terms(const Rule& rule, const Vocabulary& vocabulary, std::vector<std::string>& names) {
    if (rule.kind == RuleKind::term && concept_of(rule, vocabulary) == no_concept) {
        names.push_back(rule.subject);
    }
    for (const Rule& part : rule.parts) {
        add_unknown_terms(part, vocabulary, names);
    }
}

} // namespace

void validate(const Trial& trial) {
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
    if (trim(trial.name).empty() || std::ranges::any_of(trial.name, is_control)) {
        throw Error("A trial needs a name, on one line.");
    }
    if (trial.criteria.empty()) {
        throw Error("A trial needs at least one criterion.");
    }
    check_count(trial.name.size(), longest_trial_name, "characters in its name");
    check_count(trial.title.size(), longest_title, "characters in its title");
    check_count(trial.criteria.size(), most_criteria, "criteria");
    std::size_t tests = 0;
    for (const Criterion& criterion : trial.criteria) {
        check_count(criterion.text.size(), longest_criterion, "characters in a criterion");
        check_count(tests += count_tests(criterion.rule), most_tests, "tests in its rules");
    }
}

nlohmann::ordered_json trial_json(const Trial& trial) {
    auto criteria = nlohmann::ordered_json::array();
    for (const Criterion& criterion : trial.criteria) {
        criteria.push_back({{"type", criterion_type_names.at(std::to_underlying(criterion.type))},
                            {"text", criterion.text},
                            {"rule", rule_text(criterion.rule)},
                            {"concepts", concept_ids(criterion.rule)},
                            {"coverage", coverage_names.at(std::to_underlying(coverage_of(criterion.rule)))},
                            {"edited", criterion.is_edited}});
    }
    return {{"fedclimask_trial", trial_format}, {"name", trial.name}, {"title", trial.title}, {"criteria", criteria}};
}

std::string trial_to_json(const Trial& trial) {
    auto text = trial_json(trial).dump(2);
    check_size(text.size(), largest_trial, "The trial");
    return text;
}

Trial trial_from_json(std::string_view text) {
    check_size(text.size(), largest_trial, "The trial");
    const auto json = parse_json(text);
    Trial trial;
    std::string place = "The trial";
    try {
        if (json.at("fedclimask_trial") != trial_format || !json.at("criteria").is_array()) {
            throw Error("It is in a format that this version cannot read.");
        }
        trial = {json.at("name"), json.value("title", "")};
        check_count(json.at("criteria").size(), most_criteria, "criteria");
        std::size_t tests = 0;
        for (const auto& criterion : json.at("criteria")) {
            place = fmt::format("Criterion {}", trial.criteria.size() + 1);
            trial.criteria.push_back(read_criterion(criterion));
            check_count(tests += count_tests(trial.criteria.back().rule), most_tests, "tests in its rules");
        }
    } catch (const nlohmann::json::exception&) {
        throw Error(place + ": A field is missing or of the wrong kind.");
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", place, error.what()));
    }
    validate(trial);
    return trial;
}

std::vector<std::string> unknown_terms(const Trial& trial, const Vocabulary& vocabulary) {
    std::vector<std::string> names;
    for (const Criterion& criterion : trial.criteria) {
        add_unknown_terms(criterion.rule, vocabulary, names);
    }
    return names;
}

} // namespace fcm
