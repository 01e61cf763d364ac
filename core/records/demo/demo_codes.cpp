#include "core/records/demo/demo_codes.h"

namespace fcm::demo {

namespace {

constexpr int percent_on_problem_list = 70;

/// The chance of going into hospital, in percent, which rises with age and with each disease.
int frailty_of(const Chart& chart, int age) {
    int frailty = 2 + (std::max(0, age - 55) / 3);
    for (const Problem& problem : chart.problems) {
        const auto& specialty = problem.condition->specialty;
        frailty += specialty == "cardiology" || specialty == "oncology" || specialty == "pulmonology" ? 12 : 1;
    }
    return std::min(frailty, 80);
}

void add_problem(const Problem& problem, std::int32_t day, DemoPatient& patient, Dice& dice) {
    const bool is_acute = problem.condition->acute;
    const std::int32_t start = is_acute ? day : day - dice.between(30, 3000);
    const CodedFact fact{.time = {start},
                         .end_day = is_acute ? day : undated,
                         .status = is_acute ? FactStatus::ended : FactStatus::active};
    if (problem.documentation == Documentation::named && dice.percent(percent_on_problem_list)) {
        patient.coded.emplace_back(FactCode{FactKind::condition, {}, problem.condition->name}, fact);
    }
    if (problem.documentation == Documentation::silent || is_acute) {
        return;
    }
    for (const Drug* drug : problem.drugs) {
        patient.coded.emplace_back(FactCode{FactKind::medication, {}, drug->name}, fact);
    }
}

/// Between the first visit and the last, so that the latest note stays the latest record.
void add_admissions(int frailty, std::int32_t first, std::int32_t last, DemoPatient& patient, Dice& dice) {
    std::int32_t day = dice.between(first, last);
    for (int chance = std::min(90, 2 * frailty); dice.percent(chance); chance = frailty) {
        const std::int32_t discharge = day + dice.between(1, 9);
        if (discharge >= last) {
            return;
        }
        patient.coded.emplace_back(FactCode{FactKind::encounter, std::string(inpatient_code), "Hospital admission"},
                                   CodedFact{.time = {day}, .end_day = discharge});
        day = discharge + (dice.percent(frailty + 20) ? dice.between(2, 30) : dice.between(31, 200));
    }
}

} // namespace

void add_codes(const Chart& chart, DemoPatient& patient, Dice& dice) {
    const std::int32_t first = day_of(patient.notes.front().date);
    const std::int32_t last = day_of(patient.notes.back().date);
    patient.coded.emplace_back(FactCode{FactKind::birth}, CodedFact{.time = {day_of(patient.birth_date)}});
    patient.coded.emplace_back(FactCode{FactKind::sex, {}, patient.sex}, CodedFact());
    for (const Problem& problem : chart.problems) {
        add_problem(problem, first, patient, dice);
    }
    for (const auto [visit, note] : std::views::zip(chart.visits, patient.notes)) {
        const std::int32_t day = day_of(note.date);
        patient.coded.emplace_back(FactCode{FactKind::encounter, {}, "Visit: " + visit.specialty},
                                   CodedFact{.time = {day}});
        if (visit.reason.condition->acute) {
            add_problem(visit.reason, day, patient, dice);
        }
    }
    const int frailty = frailty_of(chart, *patient.notes.back().age);
    add_admissions(frailty, first, last, patient, dice);
    patient.has_died = dice.between(0, 599) < frailty;
    if (patient.has_died) {
        patient.coded.emplace_back(FactCode{FactKind::death}, CodedFact{.time = {last + dice.between(1, 60)}});
    }
}

} // namespace fcm::demo
