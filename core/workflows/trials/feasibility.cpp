#include "core/workflows/trials/feasibility.h"

#include "core/base/text.h"
#include "core/federation/methods/releases.h"
#include "core/privacy/outlet.h"
#include "core/workflows/trials/version_1_count.h"
#include "core/workspace/catalogue.h"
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

std::int64_t released_count(Outlet outlet, const ExactSum& exact) {
    return std::llround(outlet.release(release_name::count, exact)->values().front());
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
    return site.noised.transform([&](std::int64_t noised) { return around(noised, margin_of(*this, 1)); });
}

std::optional<CountEstimate> Feasibility::total() const {
    std::int64_t sum = 0;
    int answers = 0;
    for (const SiteCount& site : sites) {
        sum += site.noised.value_or(0);
        answers += site.noised ? 1 : 0;
    }
    return answers > 0 ? std::optional(around(sum, margin_of(*this, answers))) : std::nullopt;
}

std::vector<ExactSum> exact_counts(Project& project, const Trial& trial, int level,
                                   const std::vector<std::string>& hospitals, const Progress& progress) {
    auto patients = screen_workspace(project, trial, {.level = level, .keeps_patients_apart = true}, progress).patients;
    std::erase_if(patients,
                  [&](const ScreenedPatient& patient) { return !std::ranges::contains(hospitals, patient.hospital); });
    Shares shares(shared_ids(project.workspace()));
    for (const ScreenedPatient& patient : patients) {
        shares.add_part(patient.person);
    }
    std::vector counts(hospitals.size(), ExactSum(1, 1));
    for (const ScreenedPatient& patient : patients) {
        if (is_candidate(patient.prospect)) {
            counts[std::ranges::find(hospitals, patient.hospital) - hospitals.begin()].add(
                std::array{1.0}, shares.share_of(patient.person));
        }
    }
    return counts;
}

Feasibility count_candidates(Project& project, TrialKey key, const CountRequest& request, const Progress& progress) {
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
    std::vector<std::string> hospitals;
    std::vector<SiteCount> refused;
    for (const Account& account : chosen_accounts(workspace, request.hospitals)) {
        if (auto cause = ledger ? refusal(account, charge_for(plan.releases, plan.delta)) : ""; cause.empty()) {
            hospitals.push_back(account.name);
        } else if (account.has_carried_over) {
            // To go on without it would show that it shares a patient.
            throw Error(cause + " Name the hospitals to count. Nothing was spent.");
        } else {
            refused.push_back({.site = account.name, .reason = std::move(cause)});
        }
    }
    if (hospitals.empty()) {
        throw Error(refused.front().reason + " No hospital can answer, and nothing was spent.");
    }

    Feasibility result{trial.name, request.epsilon, request.level, request.is_real, false, current_time()};
    const auto counts = exact_counts(project, trial, request.level, hospitals, progress);
    if (!ledger) {
        for (const auto [name, count] : std::views::zip(hospitals, counts)) {
            Outlet outlet(plan.releases, request.seed.value_or(0), stable_hash(name, stable_hash(trial.name)));
            result.sites.push_back(
                {name, released_count(std::move(outlet), count), {}, std::llround(count.values().front())});
        }
        return result;
    }
    constexpr std::int64_t bytes_a_hospital = 4000;
    ResultRoom room(workspace, bytes_a_hospital * (1 + std::ssize(hospitals) + std::ssize(refused)));
    const auto payment = std::make_shared<Payment>(
        *ledger, plan.releases, plan.delta,
        Payment::Payers{hospitals, fmt::format("Count of candidates for {}, at level {}", trial.name, request.level)});
    for (const auto [name, count] : std::views::zip(hospitals, counts)) {
        result.sites.push_back({name, released_count(Outlet(payment), count)});
    }
    result.sites.append_range(refused);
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
            count.sites.push_back(
                {site.at("name"),
                 site.contains("noised") ? std::optional(site["noised"].get<std::int64_t>()) : std::nullopt,
                 site.value("reason", "")});
        }
    }
    return counts;
}

Json feasibility_json(const Feasibility& feasibility) {
    Json json{{"trial", feasibility.trial}, {"epsilon", feasibility.epsilon},    {"delta", feasibility.delta},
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
