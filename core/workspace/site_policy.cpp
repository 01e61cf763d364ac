#include "core/workspace/site_policy.h"

#include "core/base/text.h"
#include "core/federation/run/party.h"
#include "core/federation/study/study.h"
#include "core/masking/masking.h"
#include "core/privacy/checks.h"

namespace fcm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SitePolicy, largest_epsilon, lowest_level, countries, labels,
                                                most_honest_sites, pins, answers_questions, largest_question_epsilon,
                                                topics)

namespace {

constexpr std::string_view policy_key = "site_policy";

std::string ruling_key(std::string_view hash) { return fmt::format("ruling {}", hash); }

void save_and_log(Officer& officer, std::string_view key, std::string_view value, std::string_view event,
                  const nlohmann::json& details) {
    Workspace& workspace = officer.workspace();
    Transaction transaction(workspace);
    require_reconciled(workspace);
    workspace.set_setting(key, value);
    officer.record(event, details);
    transaction.commit();
}

} // namespace

SitePolicy load_site_policy(Workspace& workspace) {
    const std::string text = workspace.setting(policy_key);
    return text.empty() ? SitePolicy() : nlohmann::json::parse(text).get<SitePolicy>();
}

void save_site_policy(Officer& officer, SitePolicy policy) {
    check_range("largest-epsilon", policy.largest_epsilon, 0.0, 1000.0);
    check_range("largest-question-epsilon", policy.largest_question_epsilon, 0.0, 1000.0);
    check_range("lowest-level", policy.lowest_level, 0, highest_level);
    check_range("honest-sites", policy.most_honest_sites, 1, most_sites);
    policy.countries = policy.countries | std::views::transform(country_code) | std::ranges::to<std::set>() |
                       std::ranges::to<std::vector>();
    const nlohmann::json json = policy;
    save_and_log(officer, policy_key, json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                 "site-policy", json);
}

SignedRuling load_ruling(Workspace& workspace, std::string_view hash) {
    // The ruling, and then a line each for who, why and when.
    const std::string stored = workspace.setting(ruling_key(hash));
    auto lines = split(stored, '\n') | std::ranges::to<std::vector<std::string>>();
    lines.resize(4);
    const auto found = std::ranges::find(ruling_names, lines[0]);
    return {found == ruling_names.end() ? Ruling::none : static_cast<Ruling>(found - ruling_names.begin()),
            {lines[1], lines[2]},
            lines[3]};
}

void save_ruling(Officer& officer, std::string_view hash, std::string_view title, Ruling ruling) {
    const auto name = ruling_names.at(std::to_underlying(ruling));
    const auto& [by, reason] = officer.signature();
    save_and_log(officer, ruling_key(hash), fmt::format("{}\n{}\n{}\n{}", name, by, reason, current_time()),
                 "study-ruling", {{"study", hash}, {"title", title}, {"ruling", name}});
}

} // namespace fcm
