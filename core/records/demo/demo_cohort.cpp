#include "core/records/demo/demo_cohort.h"

#include "core/base/text.h"
#include "core/records/demo/demo_codes.h"
#include "core/records/demo/note_author.h"
#include "core/records/demo/prose.h"

#include <fmt/format.h>

#include <future>
#include <set>

namespace fcm {
namespace {

using namespace demo;

using Staff = std::map<std::string, std::vector<std::string>>;

std::string iso(Date date) { return format_date(date, "yyyy-MM-dd"); }

Staff draw_staff(const World& world, const Hospital& hospital, Dice& dice) {
    Staff staff;
    for (std::size_t i = 0; i < hospital.specialties.size(); ++i) {
        for (int count = 2 + hospital.specialty_shares[i] / 70; count > 0; --count) {
            const Scene scene{.tags = {dice.percent(50) ? "female" : "male"}};
            staff[hospital.specialties[i]].push_back(world.grammar.expand(
                hospital.language.empty() ? "{any_first} {any_last}" : "{clinician_name}", scene, dice));
        }
    }
    return staff;
}

/// Each fact `x` is drawn once from the rule `any_x`. A specialty's fact is the patient's clinician there.
Facts draw_facts(const World& world, const Chart& chart, const Staff& staff, Dice& dice) {
    Facts facts;
    const Scene scene{.tags = tags_of(chart),
                      .fill = [&](std::string_view slot) { return facts.at(std::string(slot)); }};
    for (const auto& name : split_list(world.grammar.expand("{facts}", scene, dice), ',')) {
        std::string value = world.grammar.expand("{any_" + name + "}", scene, dice);
        facts.emplace(name, std::move(value));
    }
    for (const auto& [specialty, clinicians] : staff) {
        facts.emplace(specialty, dice.pick(clinicians));
    }
    facts.emplace("hospital", chart.hospital->name);
    return facts;
}

std::vector<std::string> names_of(const std::vector<const Drug*>& drugs) {
    std::vector<std::string> names(drugs.size());
    std::ranges::transform(drugs, names.begin(), &Drug::name);
    return names;
}

void copy_state(const Chart& chart, DemoPatient& patient) {
    for (const auto& problem : chart.problems) {
        patient.conditions.push_back(problem.condition->name);
        std::ranges::copy(names_of(problem.drugs), std::back_inserter(patient.drugs));
        if (!problem.procedure.empty()) {
            patient.procedures.push_back(problem.procedure);
        }
    }
    for (const auto& [date, specialty, reason] : chart.visits) {
        if (reason.condition->acute) {
            patient.episodes.push_back({reason.condition->name, iso(date), names_of(reason.drugs)});
        }
    }
}

std::vector<std::string> labels_of(const Chart& chart) {
    std::set<std::string> labels;
    for (const auto& problem : chart.problems) {
        labels.insert(problem.condition->label);
    }
    labels.erase("");
    return {labels.begin(), labels.end()};
}

DemoPatient document(const World& world, const Chart& chart, const Facts& facts, std::string id, Dice& dice) {
    DemoPatient patient{.id = std::move(id),
                        .hospital = chart.hospital->name,
                        .name = facts.at("first") + " " + facts.at("last"),
                        .sex = chart.female ? "female" : "male",
                        .birth_date = iso(chart.birth)};
    copy_state(chart, patient);
    const auto set_lab = [&](const std::string& name, int value) {
        patient.labs[name] = static_cast<double>(value) / world.labs.at(name).scale();
    };
    for (const auto& [name, range] : chart.labs) {
        set_lab(name, std::midpoint(range.low, range.high));
    }
    for (const auto& visit : chart.visits) {
        WrittenNote written = write_note(world, chart, facts, visit, dice);
        for (const auto& [name, value] : written.labs) {
            set_lab(name, value);
            patient.coded.emplace_back(FactCode{FactKind::observation, {}, name, world.labs.at(name).unit},
                                       CodedFact{.time = {day_of(iso(visit.date))}, .value = patient.labs[name]});
        }
        patient.notes.push_back({.note_id = fmt::format("{}-{}", patient.id, patient.notes.size() + 1),
                                 .patient_id = patient.id,
                                 .hospital = patient.hospital,
                                 .date = iso(visit.date),
                                 .text = std::move(written.text),
                                 .labels = labels_of(chart),
                                 .sex = patient.sex,
                                 .age = chart.age_on(visit.date),
                                 .identifiers = {{KnownIdentifier::Kind::name, patient.name},
                                                 {KnownIdentifier::Kind::id, facts.at("mrn")}}});
    }
    return patient;
}

std::vector<DemoPatient> patients_of(const Hospital& hospital, std::uint64_t seed, Demo demo) {
    const World world(hospital.language);
    Dice dice(stable_hash(hospital.code, seed));
    const Staff staff = draw_staff(world, hospital, dice);
    std::vector<DemoPatient> patients;
    std::set<std::string> record_numbers;
    std::vector<int> appointments = hospital.specialty_shares;
    for (int& count : appointments) {
        count = ((count * hospital.notes) + 999) / 1000;
    }
    for (int left = hospital.notes, number = 1; left > 0; ++number) {
        const int visits = std::min(left, dice.around(hospital.visits.low, hospital.visits.high));
        left -= visits;
        const Chart chart = draw_chart(world, hospital, visits, appointments, dice);
        Facts facts = draw_facts(world, chart, staff, dice);
        while (!record_numbers.insert(facts.at("mrn")).second) {
            facts = draw_facts(world, chart, staff, dice);
        }
        patients.push_back(document(world, chart, facts, fmt::format("{}-{:04}", hospital.code, number), dice));
        Dice own_dice(stable_hash(patients.back().id, seed));
        if (demo == Demo::six_hospitals) {
            add_codes(chart, patients.back(), own_dice);
        } else {
            patients.back().coded.clear();
        }
    }
    return patients;
}

} // namespace

std::vector<DemoPatient> generate_demo_cohort(std::uint64_t seed, Demo demo) {
    const auto listed = read_hospitals(demo == Demo::six_hospitals ? "hospitals" : "hospitals_across_borders");
    std::vector<std::future<std::vector<DemoPatient>>> hospitals;
    hospitals.reserve(listed.size());
    for (const auto& hospital : listed) {
        hospitals.push_back(std::async(std::launch::async, patients_of, std::cref(hospital), seed, demo));
    }
    std::vector<DemoPatient> cohort;
    int note_count = 0;
    for (auto& hospital : hospitals) {
        for (auto& patient : hospital.get()) {
            for (auto& note : patient.notes) {
                note.origin = fmt::format("demo:{}", ++note_count);
            }
            cohort.push_back(std::move(patient));
        }
    }
    return cohort;
}

} // namespace fcm
