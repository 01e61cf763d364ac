#include "core/records/demo/chart.h"

#include <algorithm>
#include <set>

namespace fcm::demo {
namespace {

namespace chrono = std::chrono;

constexpr int million = 1'000'000;
constexpr std::string_view generalist = "internal medicine";
constexpr std::string_view emergency = "emergency";

Date draw_day(int year, int month, int day_count, Dice& dice) {
    return chrono::sys_days(chrono::year(year) / month / 1) + chrono::days(dice.below(day_count));
}

double factor(const std::map<std::string, double>& factors, const std::string& key) {
    const auto found = factors.find(key);
    return found == factors.end() ? 1 : found->second;
}

/// Per million. It only multiplies, so no compiler can fuse operations and round differently.
int chance_of(const Condition& condition, const Chart& chart) {
    const int age = chart.age_on(chart.visits.front().date);
    if (age < condition.ages.low || age > condition.ages.high) {
        return 0;
    }
    double chance = (chart.female ? condition.percent_of_women : condition.percent_of_men) * (million / 100.0);
    chance *= factor(chart.hospital->case_mix, condition.name) * factor(chart.hospital->case_mix, condition.specialty);
    chance *= condition.ageing ? (age - condition.ages.low + 5) / 30.0 : 1;
    for (const auto& problem : chart.problems) {
        if (problem.condition == &condition || factor(problem.condition->risks, condition.name) == 0) {
            return 0;
        }
        chance *= factor(condition.risks, problem.condition->name);
    }
    return static_cast<int>(std::min(chance, 0.85 * million));
}

template <typename Filter>
const Condition* draw_condition(const World& world, const Chart& chart, Dice& dice, Filter fits) {
    std::vector<int> weights;
    weights.reserve(world.conditions.size());
    for (const auto& condition : world.conditions) {
        weights.push_back(fits(condition) ? chance_of(condition, chart) : 0);
    }
    return &world.conditions[dice.weighted(weights)];
}

Documentation draw_documentation(const Condition& condition, Dice& dice) {
    if (dice.percent(condition.sensitive ? 10 : 6)) {
        return Documentation::silent;
    }
    return dice.percent(22) ? Documentation::hinted : Documentation::named;
}

bool can_take(const Chart& chart, const Drug& drug) {
    return std::ranges::none_of(chart.problems, [&](const Problem& problem) {
        return std::ranges::contains(problem.condition->avoids, drug.group) ||
               std::ranges::contains(problem.drugs, drug.group, &Drug::group);
    });
}

void treat(Problem& problem, const Chart& chart, Dice& dice) {
    int chance = 90;
    for (const auto& choice : problem.condition->therapies) {
        const Drug* drug = dice.pick(choice);
        if (dice.percent(chance) && can_take(chart, *drug)) {
            problem.drugs.push_back(drug);
        }
        chance = 50;
    }
    if (!problem.condition->procedures.empty() && dice.percent(50)) {
        problem.procedure = dice.pick(problem.condition->procedures);
    }
}

void draw_visits(Chart& chart, int count, std::vector<int>& appointments, Dice& dice) {
    const Hospital& hospital = *chart.hospital;
    std::set<Date> dates;
    while (std::cmp_less(dates.size(), count)) {
        const int quarter = static_cast<int>(dice.weighted(hospital.quarters));
        const Date date = draw_day(first_year + quarter / 4, 1 + quarter % 4 * 3, 90, dice);
        const bool too_soon = std::ranges::any_of(dates, [&](Date other) {
            return chrono::abs(chrono::sys_days(date) - chrono::sys_days(other)) < chrono::weeks(2);
        });
        if (!too_soon) {
            dates.insert(date);
        }
    }
    // Patients tend to return to one clinic.
    const std::size_t usual = dice.weighted(appointments);
    for (const Date date : dates) {
        const std::size_t specialty = dice.percent(60) && appointments[usual] > 0 ? usual : dice.weighted(appointments);
        --appointments[specialty];
        chart.visits.push_back({.date = date, .specialty = hospital.specialties[specialty]});
    }
}

/// The chronic problems that could bring the patient to a clinic. A generalist sees any.
std::vector<const Problem*> reasons_for(const Chart& chart, std::string_view specialty) {
    std::vector<const Problem*> reasons;
    for (const auto& problem : chart.problems) {
        if (specialty == generalist
                ? problem.documentation != Documentation::silent
                : problem.condition->specialty == specialty && problem.documentation == Documentation::named) {
            reasons.push_back(&problem);
        }
    }
    return reasons;
}

void draw_problems(const World& world, Chart& chart, Dice& dice) {
    for (const auto& condition : world.conditions) {
        if (!condition.acute && dice.between(1, million) <= chance_of(condition, chart)) {
            chart.problems.push_back({.condition = &condition, .documentation = draw_documentation(condition, dice)});
        }
    }
    // Whoever attends a clinic has a diagnosis that belongs there.
    for (const auto& visit : chart.visits) {
        if (visit.specialty == emergency || !reasons_for(chart, visit.specialty).empty()) {
            continue;
        }
        const auto fits = [&](const Condition& each) { return !each.acute && each.specialty == visit.specialty; };
        const auto known = std::ranges::find_if(chart.problems, [&](auto& each) { return fits(*each.condition); });
        if (known != chart.problems.end()) {
            known->documentation = Documentation::named;
        } else {
            chart.problems.push_back({.condition = draw_condition(world, chart, dice, fits)});
        }
    }
    for (auto& problem : chart.problems) {
        treat(problem, chart, dice);
    }
}

Problem draw_reason(const World& world, const Chart& chart, std::string_view specialty, Dice& dice) {
    if (specialty == emergency || (specialty == generalist && dice.percent(12))) {
        const auto fits = [&](const Condition& each) {
            const bool had =
                std::ranges::contains(chart.visits, &each, [](auto& seen) { return seen.reason.condition; });
            return each.acute && (specialty == emergency ? !had : each.specialty == generalist);
        };
        Problem episode{.condition = draw_condition(world, chart, dice, fits)};
        treat(episode, chart, dice);
        return episode;
    }
    // What a hospital is known for is also what its generalists write about.
    const auto reasons = reasons_for(chart, specialty);
    std::vector<int> weights;
    weights.reserve(reasons.size());
    for (const Problem* reason : reasons) {
        weights.push_back(factor(chart.hospital->case_mix, reason->condition->specialty) > 1 ? 4 : 1);
    }
    return *reasons[dice.weighted(weights)];
}

void draw_labs(const World& world, Chart& chart, Dice& dice) {
    for (const auto& [name, lab] : world.labs) {
        Range range = lab.normal;
        for (const auto& problem : chart.problems) {
            if (const auto found = problem.condition->labs.find(name); found != problem.condition->labs.end()) {
                range = found->second;
            }
        }
        const int usual = dice.around(range.low, range.high);
        const int drift = std::max(1, (range.high - range.low) / 6);
        chart.labs[name] = {.low = std::max(range.low, usual - drift), .high = std::min(range.high, usual + drift)};
    }
}

} // namespace

int Chart::age_on(Date date) const {
    const bool before_birthday = date.month() / date.day() < birth.month() / birth.day();
    return static_cast<int>((date.year() - birth.year()).count()) - static_cast<int>(before_birthday);
}

Chart draw_chart(const World& world, const Hospital& hospital, int visit_count, std::vector<int>& appointments,
                 Dice& dice) {
    Chart chart{.hospital = &hospital, .female = dice.percent(52)};
    const int age = dice.around(hospital.ages.low, hospital.ages.high);
    chart.birth = draw_day(first_year - age - 1, 1, 365, dice);
    draw_visits(chart, visit_count, appointments, dice);
    draw_problems(world, chart, dice);
    for (auto& visit : chart.visits) {
        visit.reason = draw_reason(world, chart, visit.specialty, dice);
    }
    draw_labs(world, chart, dice);
    return chart;
}

} // namespace fcm::demo
