#include "core/workflows/trials/feasibility.h"

#include "core/base/text.h"
#include "core/privacy/checks.h"
#include "core/privacy/noisy_count.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/ledger.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

CountEstimate around(std::int64_t noised, std::int64_t margin) {
    const auto floor = [](std::int64_t value) { return std::max<std::int64_t>(value, 0); };
    return {floor(noised), floor(noised - margin), floor(noised + margin)};
}

Charge charge_for(const Trial& trial, const CountRequest& request) {
    check_range("epsilon", request.epsilon, least_count_epsilon, most_count_epsilon);
    return {.hospitals = request.hospitals,
            .epsilon = request.epsilon,
            .description = fmt::format("Count of candidates for {}, at level {}", trial.name, request.level)};
}

std::vector<SiteCount> exact_counts(Project& project, const Trial& trial, const CountRequest& request,
                                    const Progress& progress) {
    const auto screening =
        screen_workspace(project, trial, {.level = request.level, .keeps_patients_apart = true}, progress);
    std::vector<SiteCount> counts;
    counts.reserve(request.hospitals.size());
    for (const auto& hospital : request.hospitals) {
        counts.push_back(
            {.site = hospital, .exact = std::ranges::count_if(screening.patients, [&](const ScreenedPatient& patient) {
                                   return is_candidate(patient.prospect) && patient.hospital == hospital;
                               })});
    }
    return counts;
}

std::vector<Account> chosen_accounts(Workspace& workspace, const std::vector<std::string>& names) {
    std::set<std::int64_t> keys;
    for (const auto& name : names) {
        keys.insert(find_hospital(workspace, name));
    }
    auto accounts = list_accounts(workspace);
    std::erase_if(accounts, [&](const Account& account) {
        return keys.empty() ? !account.has_notes : !keys.contains(account.key);
    });
    if (accounts.empty()) {
        throw Error("There are no notes to count in. Import some first.");
    }
    return accounts;
}

void add_estimate(Json& json, const std::optional<CountEstimate>& estimate) {
    json["count"] = estimate ? Json(estimate->count) : Json();
    json["low"] = estimate ? Json(estimate->low) : Json();
    json["high"] = estimate ? Json(estimate->high) : Json();
}

} // namespace

std::optional<CountEstimate> Feasibility::estimate(const SiteCount& site) const {
    return site.noised.transform([&](std::int64_t noised) { return around(noised, count_margin(epsilon)); });
}

std::optional<CountEstimate> Feasibility::total() const {
    std::int64_t sum = 0;
    int answers = 0;
    for (const SiteCount& site : sites) {
        sum += site.noised.value_or(0);
        answers += site.noised ? 1 : 0;
    }
    return answers > 0 ? std::optional(around(sum, count_margin(epsilon, answers))) : std::nullopt;
}

std::vector<SiteCount> release_counts(Project& project, const Trial& trial, const CountRequest& request, Ledger& ledger,
                                      const Progress& progress) {
    const Charge charge = charge_for(trial, request);
    auto counts = exact_counts(project, trial, request, progress);
    ledger.charge(charge);
    SecureNoise noise;
    for (SiteCount& count : counts) {
        count.noised = noisy_count(*std::exchange(count.exact, std::nullopt), request.epsilon, noise);
    }
    return counts;
}

Feasibility count_candidates(Project& project, TrialKey key, CountRequest request, const Progress& progress) {
    if (request.is_real && request.seed) {
        throw SettingError("seed is for rehearsals: a real count draws secret noise.");
    }
    Workspace& workspace = project.workspace();
    const Trial trial = load_trial(workspace, key);
    const Charge charge = charge_for(trial, request);
    std::optional<WorkspaceLedger> ledger;
    if (request.is_real) {
        ledger.emplace(workspace);
    }
    std::vector<SiteCount> refused;
    for (const Account& account : chosen_accounts(workspace, std::exchange(request.hospitals, {}))) {
        if (auto cause = ledger ? refusal(account, charge) : ""; !cause.empty()) {
            refused.push_back({.site = account.name, .reason = std::move(cause)});
        } else {
            request.hospitals.push_back(account.name);
        }
    }
    if (request.hospitals.empty()) {
        throw Error(refused.front().reason + " No hospital can answer, and nothing was spent.");
    }

    Feasibility result{trial.name, request.epsilon, request.level, request.is_real, false, current_time()};
    if (ledger) {
        result.sites = release_counts(project, trial, request, *ledger, progress);
        result.sites.append_range(refused);
        keep_count(workspace, key, result);
        return result;
    }
    result.sites = exact_counts(project, trial, request, progress);
    for (SiteCount& count : result.sites) {
        SeededNoise noise(request.seed.value_or(0), stable_hash(count.site, stable_hash(trial.name)));
        count.noised = noisy_count(*count.exact, request.epsilon, noise);
    }
    return result;
}

void keep_count(Workspace& workspace, TrialKey trial, const Feasibility& feasibility) {
    store_count(workspace, trial, feasibility_json(feasibility).dump());
}

std::vector<Feasibility> past_counts(Workspace& workspace, TrialKey trial) {
    std::vector<Feasibility> counts;
    for (const auto& text : stored_counts(workspace, trial)) {
        const auto json = Json::parse(text);
        Feasibility& count = counts.emplace_back(Feasibility{json.at("trial"), json.at("epsilon"), json.at("level"),
                                                             true, json.at("through_hub"), json.at("time")});
        for (const Json& site : json.at("sites")) {
            count.sites.push_back(
                {site.at("name"),
                 site.contains("noised") ? std::optional(site["noised"].get<std::int64_t>()) : std::nullopt,
                 site.value("reason", "")});
        }
    }
    return counts;
}

Json feasibility_json(const Feasibility& feasibility) {
    Json json{{"trial", feasibility.trial}, {"epsilon", feasibility.epsilon},    {"delta", 0},
              {"level", feasibility.level}, {"rehearsal", !feasibility.is_real}, {"through_hub", feasibility.is_remote},
              {"time", feasibility.time}};
    add_estimate(json, feasibility.total());
    json["sites"] = Json::array();
    for (const SiteCount& site : feasibility.sites) {
        Json& entry = json["sites"].emplace_back(Json{{"name", site.site}});
        add_estimate(entry, feasibility.estimate(site));
        entry[site.noised ? "noised" : "reason"] = site.noised ? Json(*site.noised) : Json(site.reason);
        if (site.exact) {
            entry["exact"] = *site.exact;
        }
    }
    return json;
}

} // namespace fcm
