#include "core/workflows/trials/masking_cost.h"

#include "core/workflows/reviewing/masking_policy.h"

#include <QScopeGuard>

#include <future>

namespace fcm {
namespace {

/// Of each patient who can be screened: at each level, and last as written.
using Prospects = std::array<Prospect, highest_level + 2>;
constexpr int as_written = highest_level + 1;

std::vector<Prospects> screen_at_every_level(Project& project, const Trial& trial, const Progress& progress) {
    RecordScan scan(project, {});
    std::vector<Screener> levels;
    for (int level = 0; level <= highest_level; ++level) {
        levels.push_back(scan.screener(trial, {.masking = scan.masking_at(level)}));
    }
    levels.push_back(scan.screener(trial));
    auto patients = scan.read_all(nullptr, progress).patients;
    std::erase_if(patients, [](const ScannedPatient& patient) { return patient.is_opted_out; });
    std::vector<Prospects> prospects(patients.size());
    scan.read_each(patients, levels, progress, [&](std::size_t patient) {
        std::ranges::transform(levels, prospects[patient].begin(),
                               [](const Screener& screener) { return screener.result(0).prospect; });
    });
    return prospects;
}

/// Those whose prospect is `worst` or better at both levels.
std::int64_t count(const std::vector<Prospects>& patients, Prospect worst, int level, int other) {
    return std::ranges::count_if(patients,
                                 [&](const Prospects& own) { return std::max(own.at(level), own.at(other)) <= worst; });
}

/// Of those who reach `worst` at one level, the share that does at the other.
double share_kept(const std::vector<Prospects>& patients, Prospect worst, int level, int other) {
    const auto all = count(patients, worst, level, level);
    return all == 0 ? 1 : static_cast<double>(count(patients, worst, level, other)) / static_cast<double>(all);
}

} // namespace

double LevelCost::balance() const {
    const double hidden = 1 - singled_out;
    return precision + hidden > 0 ? 2 * precision * hidden / (precision + hidden) : 0;
}

MaskingCost measure_masking_cost(Project& project, const Trial& trial, const Progress& progress) {
    const RiskOptions options{.listed_notes = 0};
    std::stop_source ends;
    // Meanwhile, on a connection of its own.
    auto measuring = std::async(std::launch::async, [&, path = project.workspace().path()] {
        const std::stop_callback cancelled(progress.stop_token(), [&] { ends.request_stop(); });
        Project own(path);
        return measure_risk(own, options, Progress({}, ends.get_token()));
    });
    const auto end_it_early = qScopeGuard([&] { ends.request_stop(); });
    const auto patients = screen_at_every_level(project, trial, progress);
    MaskingCost cost{std::ssize(patients), count(patients, Prospect::possible, as_written, as_written),
                     options.known_facts};
    if (cost.candidates == 0) {
        throw Error("The trial has no candidates in these notes, so masking has nothing to cost.");
    }
    progress.report("Measuring residual risk");
    const ResidualRisk risk = measuring.get();
    for (int level = 0; level <= highest_level; ++level) {
        cost.levels.at(level) = {.level = level,
                                 .candidates = count(patients, Prospect::possible, level, level),
                                 .recall = share_kept(patients, Prospect::possible, as_written, level),
                                 .precision = share_kept(patients, Prospect::possible, level, as_written),
                                 .still_likely = share_kept(patients, Prospect::likely, as_written, level),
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
