#include "core/records/demo/world.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace fcm::demo {
namespace {

using nlohmann::json;
using Strings = std::vector<std::string>;

json read_entries(const std::string& name) { return json::parse(read_file(":/demo/" + name + ".json")).at(name); }

Range read_range(const json& pair, int scale = 1) {
    const auto scaled = [&](const json& value) { return static_cast<int>(std::lround(value.get<double>() * scale)); };
    return {.low = scaled(pair.at(0)), .high = scaled(pair.at(1))};
}

Lab read_lab(const json& entry) {
    Lab lab{.name = entry.at("name"),
            .unit = entry.at("unit"),
            .wording = entry.at("wording"),
            .decimals = entry.at("decimals"),
            .routine = entry.at("routine")};
    lab.normal = read_range(entry.at("normal"), lab.scale());
    return lab;
}

Condition read_condition(const json& entry, const World& world) {
    const auto list = [&](const char* key) { return entry.value(key, Strings()); };
    const Strings traits = list("traits");
    Condition condition{.name = entry.at("name"),
                        .specialty = entry.at("specialty"),
                        .label = entry.value("label", ""),
                        .percent_of_women = entry.at("percent_of_women"),
                        .percent_of_men = entry.at("percent_of_men"),
                        .ages = read_range(entry.at("ages")),
                        .acute = std::ranges::contains(traits, "acute"),
                        .ageing = std::ranges::contains(traits, "ageing"),
                        .sensitive = std::ranges::contains(traits, "sensitive"),
                        .risks = entry.value("risks", std::map<std::string, double>()),
                        .wordings = list("wordings"),
                        .abbreviations = list("abbreviations"),
                        .symptoms = list("symptoms"),
                        .findings = entry.value("findings", std::map<std::string, std::string>()),
                        .avoids = list("avoids"),
                        .procedures = list("procedures"),
                        .plans = list("plans")};
    condition.wordings.push_back(condition.name);
    for (const auto& line : list("therapies")) {
        auto& choice = condition.therapies.emplace_back();
        for (const auto& name : split_list(line, '|')) {
            choice.push_back(&world.drugs.at(name));
        }
    }
    for (const auto& [name, range] : entry.value("labs", json::object_t())) {
        condition.labs[name] = read_range(range, world.labs.at(name).scale());
    }
    return condition;
}

Hospital read_hospital(const json& entry) {
    Hospital hospital{.name = entry.at("name"),
                      .code = entry.at("code"),
                      .style = entry.value("writes_like", entry.at("code")),
                      .language = entry.value("language", ""),
                      .notes = entry.at("notes"),
                      .visits = read_range(entry.at("visits")),
                      .ages = read_range(entry.at("ages")),
                      .quarters = entry.at("quarters"),
                      .case_mix = entry.at("case_mix"),
                      .abbreviation_percent = entry.at("abbreviation_percent"),
                      .brand_percent = entry.at("brand_percent"),
                      .typo_percent = entry.at("typo_percent")};
    for (const auto& [specialty, share] : entry.at("specialties_per_thousand").items()) {
        hospital.specialties.push_back(specialty);
        hospital.specialty_shares.push_back(share);
    }
    return hospital;
}

/// Only the words change: what is true of the patients is the same in every language.
void translate(World& world, const json& words) {
    for (Condition& condition : world.conditions) {
        const json& entry = words.at("conditions").at(condition.name);
        condition.wordings = entry.at("wordings");
        condition.abbreviations = entry.value("abbreviations", Strings());
        condition.symptoms = entry.value("symptoms", Strings());
        condition.findings = entry.value("findings", std::map<std::string, std::string>());
        condition.plans = entry.value("plans", Strings());
    }
    for (auto& [name, drug] : world.drugs) {
        const json& entry = words.at("drugs").at(name);
        drug = {name, drug.group, entry.at("wording"), entry.at("brand"), entry.at("dose")};
    }
    for (auto& [name, lab] : world.labs) {
        lab.wording = words.at("labs").value(name, "");
    }
    world.local_names = words.at("names");
}

} // namespace

std::vector<Hospital> read_hospitals(const std::string& name) {
    const json entries = json::parse(read_file(":/demo/" + name + ".json")).at("hospitals");
    return entries | std::views::transform(read_hospital) | std::ranges::to<std::vector>();
}

World::World(const std::string& language) {
    for (const auto& entry : read_entries("labs")) {
        labs.emplace(entry.at("name"), read_lab(entry));
    }
    for (const auto& entry : read_entries("drugs")) {
        drugs.emplace(entry.at("name"), Drug{.name = entry.at("name"),
                                             .group = entry.at("group"),
                                             .wording = entry.at("name"),
                                             .brand = entry.at("brand"),
                                             .dose = entry.at("dose")});
    }
    for (const auto& entry : read_entries("conditions")) {
        conditions.push_back(read_condition(entry, *this));
    }
    const std::string folder = language.empty() ? ":/demo/" : ":/demo/" + language + "/";
    if (!language.empty()) {
        translate(*this, json::parse(read_file(folder + "wordings.json")));
    }
    for (const char* table : {"layouts.tsv", "phrases.tsv", "people.tsv"}) {
        grammar.add_rules(read_file(folder + table));
    }
    Dice dice(0);
    const auto say = [&](const char* rule) { return grammar.expand(rule, {}, dice); };
    punctuation = {say("{list_separator}"), say("{list_and}"), say("{list_or}"), say("{sentence_end}"),
                   say("{decimal_mark}")};
}

} // namespace fcm::demo
