#include "core/workflows/trials/feasibility.h"

#include "core/base/text.h"
#include "core/federation/methods/releases.h"
#include "core/privacy/outlet.h"
#include "core/workflows/cohorts/question_payers.h"
#include "core/workflows/trials/version_1_count.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/ledger.h"
#include "core/workspace/paid_results.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

CountEstimate around(std::int64_t noised, std::int64_t margin) {
    const auto floor = [](std::int64_t value) { return std::max<std::int64_t>(value, 0); };
    return {floor(noised), floor(noised - margin), floor(noised + margin)};
}

std::int64_t margin_of(const Feasibility& count, int counts) {
    return count.delta == 0 ? laplace_margin(count.epsilon, counts)
                            : count_margin({.epsilon = count.epsilon, .delta = count.delta}, counts);
}

SiteCount released_count(const std::string& hospital, Outlet outlet, const ExactSum& exact) {
    const auto values = outlet.release(release_name::count, exact)->values();
    return {.site = hospital, .noised = std::llround(values.front()), .noised_unknown = std::llround(values.back())};
}

void add_estimates(Json& json, const std::optional<CountEstimate>& met, const std::optional<CountEstimate>& unknown) {
    for (const auto& [estimate, keys] : {std::pair(met, std::array{"count", "low", "high"}),
                                         std::pair(unknown, std::array{"unknown", "unknown_low", "unknown_high"})}) {
        json[keys[0]] = estimate ? Json(estimate->count) : Json();
        json[keys[1]] = estimate ? Json(estimate->low) : Json();
        json[keys[2]] = estimate ? Json(estimate->high) : Json();
    }
}

} // namespace

std::optional<CountEstimate> Feasibility::estimate(const SiteCount& site, Counted counted) const {
    return (site.*counted).transform([&](std::int64_t noised) { return around(noised, margin_of(*this, 1)); });
}

std::optional<CountEstimate> Feasibility::total(Counted counted) const {
    std::int64_t sum = 0;
    int answers = 0;
    for (const SiteCount& site : sites) {
        sum += (site.*counted).value_or(0);
        answers += site.*counted ? 1 : 0;
    }
    return answers > 0 ? std::optional(around(sum, margin_of(*this, answers))) : std::nullopt;
}

ExactCounts exact_counts(Project& project, const Trial& trial, int level, const std::vector<std::string>& hospitals,
                         const Progress& progress) {
    const auto patients = screen_workspace(project, trial, private_scope(hospitals, level), progress).patients;
    const Shares shares = shares_of(project.workspace(), patients);
    std::vector counts(hospitals.size(), ExactSum(2, 1));
    for (const ScreenedPatient& patient : patients) {
        if (is_candidate(patient.prospect)) {
            counts[std::ranges::find(hospitals, patient.hospital) - hospitals.begin()].add(
                patient.prospect == Prospect::likely ? std::array{1.0, 0.0} : std::array{0.0, 1.0},
                shares.share_of(patient.person));
        }
    }
    return {std::move(counts), shares.divided()};
}

Feasibility count_candidates(Project& project, TrialKey key, const CountRequest& request, const Progress& progress) {
    require_duty(project.workspace(), Duty::run_studies);
    if (request.is_real && request.seed) {
        throw SettingError("seed is for rehearsals: a real count draws secret noise.");
    }
    Workspace& workspace = project.workspace();
    const Trial trial = load_trial(workspace, key);
    const PrivacyPlan plan = plan_count(question_study(request.epsilon));
    std::optional<WorkspaceLedger> ledger;
    if (request.is_real) {
        ledger.emplace(workspace);
    }
    const auto [hospitals, refused] = choose_payers(workspace, request.hospitals, ledger ? &plan : nullptr);
    Feasibility result{trial.name, request.epsilon, request.level, request.is_real, false, current_time()};
    const auto [counts, shared_ids] = exact_counts(project, trial, request.level, hospitals, progress);
    if (!ledger) {
        for (const auto [name, count] : std::views::zip(hospitals, counts)) {
            Outlet outlet(plan.releases, request.seed.value_or(0), stable_hash(name, stable_hash(trial.name)));
            SiteCount& site = result.sites.emplace_back(released_count(name, std::move(outlet), count));
            site.exact = std::llround(count.values().front());
            site.exact_unknown = std::llround(count.values().back());
        }
        return result;
    }
    require_settled_ids(workspace, shared_ids);
    constexpr std::int64_t bytes_a_hospital = 4000;
    ResultRoom room(workspace, bytes_a_hospital * (1 + std::ssize(hospitals) + std::ssize(refused)));
    const auto payment = std::make_shared<Payment>(
        *ledger, plan.releases, plan.delta,
        Payment::Payers{hospitals, fmt::format("Count of candidates for {}, at level {}", trial.name, request.level)});
    for (const auto [name, count] : std::views::zip(hospitals, counts)) {
        result.sites.push_back(released_count(name, Outlet(payment), count));
    }
    for (const auto& [name, reason] : refused) {
        result.sites.push_back({.site = name, .reason = reason});
    }
    room.keep({.json = feasibility_json(result).dump(), .trial = key}, progress);
    return result;
}

void keep_count(Workspace& workspace, TrialKey trial, const Feasibility& feasibility) {
    store_count(workspace, trial, feasibility_json(feasibility).dump());
}

std::vector<Feasibility> past_counts(Workspace& workspace, TrialKey trial) {
    std::vector<Feasibility> counts;
    for (const auto& text : stored_counts(workspace, trial)) {
        const auto json = Json::parse(text);
        Feasibility& count = counts.emplace_back(Feasibility{json.at("trial"),
                                                             json.at("epsilon"),
                                                             json.at("level"),
                                                             true,
                                                             json.at("through_hub"),
                                                             json.at("time"),
                                                             {},
                                                             json.at("delta")});
        for (const Json& site : json.at("sites")) {
            const auto number = [&](const char* name) {
                return site.contains(name) ? std::optional(site[name].get<std::int64_t>()) : std::nullopt;
            };
            count.sites.push_back(
                {site.at("name"), number("noised"), site.value("reason", ""), {}, number("noised_unknown")});
        }
    }
    return counts;
}

Json feasibility_json(const Feasibility& feasibility) {
    Json json{{"trial", feasibility.trial}, {"epsilon", feasibility.epsilon},    {"delta", feasibility.delta},
              {"level", feasibility.level}, {"rehearsal", !feasibility.is_real}, {"through_hub", feasibility.is_remote},
              {"time", feasibility.time}};
    add_estimates(json, feasibility.total(), feasibility.total(&SiteCount::noised_unknown));
    json["sites"] = Json::array();
    for (const SiteCount& site : feasibility.sites) {
        Json& entry = json["sites"].emplace_back(Json{{"name", site.site}});
        add_estimates(entry, feasibility.estimate(site), feasibility.estimate(site, &SiteCount::noised_unknown));
        entry[site.noised ? "noised" : "reason"] = site.noised ? Json(*site.noised) : Json(site.reason);
        for (const auto& [name, number] :
             {std::pair("noised_unknown", site.noised_unknown), std::pair("exact", site.exact),
              std::pair("exact_unknown", site.exact_unknown)}) {
            if (number) {
                entry[name] = *number;
            }
        }
    }
    return json;
}

} // namespace fcm
