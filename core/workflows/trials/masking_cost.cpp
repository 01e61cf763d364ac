#include "core/workflows/trials/masking_cost.h"

#include "core/workflows/reviewing/masking_policy.h"

namespace fcm {
namespace {

std::set<PatientRecords> patients_up_to(Prospect worst, const Screening& screening) {
    std::set<PatientRecords> found;
    for (const ScreenedPatient& patient : screening.patients) {
        if (patient.prospect <= worst) {
            found.insert(patient.records);
        }
    }
    return found;
}

double share_within(const std::set<PatientRecords>& some, const std::set<PatientRecords>& others) {
    const auto within = std::ranges::count_if(some, [&](const PatientRecords& each) { return others.contains(each); });
    return some.empty() ? 1 : static_cast<double>(within) / static_cast<double>(some.size());
}

} // namespace

double LevelCost::balance() const {
    const double hidden = 1 - singled_out;
    return precision + hidden > 0 ? 2 * precision * hidden / (precision + hidden) : 0;
}

MaskingCost measure_masking_cost(Project& project, const Trial& trial, const Progress& progress) {
    const auto levels = std::to_array<std::optional<int>>({0, 1, 2, 3, std::nullopt});
    const auto screenings = screen_at_levels(project, trial, levels, {}, progress);
    const auto written = patients_up_to(Prospect::possible, screenings.back());
    if (written.empty()) {
        throw Error("The trial has no candidates in these notes, so masking has nothing to cost.");
    }
    const RiskOptions options{.listed_notes = 0};
    const ResidualRisk risk = measure_risk(project, options, progress);
    MaskingCost cost{std::ssize(screenings.back().patients), std::ssize(written), options.known_facts};
    const auto likely = patients_up_to(Prospect::likely, screenings.back());
    for (int level = 0; level <= highest_level; ++level) {
        const auto masked = patients_up_to(Prospect::possible, screenings[level]);
        cost.levels.at(level) = {.level = level,
                                 .candidates = std::ssize(masked),
                                 .recall = share_within(written, masked),
                                 .precision = share_within(masked, written),
                                 .still_likely =
                                     share_within(likely, patients_up_to(Prospect::likely, screenings[level])),
                                 .singled_out = risk.levels.at(level).singled_out};
    }
    return cost;
}

nlohmann::ordered_json cost_json(const MaskingCost& cost) {
    auto levels = nlohmann::ordered_json::array();
    for (const LevelCost& each : cost.levels) {
        levels.push_back({{"level", each.level},
                          {"candidates", each.candidates},
                          {"recall", each.recall},
                          {"precision", each.precision},
                          {"still_likely", each.still_likely},
                          {"singled_out", each.singled_out},
                          {"balance", each.balance()}});
    }
    return {{"patients", cost.patients},
            {"candidates", cost.candidates},
            {"known_facts", cost.known_facts},
            {"best_level", cost.best().level},
            {"levels", levels}};
}

} // namespace fcm
