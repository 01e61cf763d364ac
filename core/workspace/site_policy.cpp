#include "core/workspace/site_policy.h"

#include "core/federation/remote/party.h"
#include "core/federation/study.h"
#include "core/masking/masking.h"
#include "core/privacy/checks.h"
#include "core/workspace/audit_log.h"

namespace fcm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SitePolicy, largest_epsilon, lowest_level, countries, labels,
                                                most_honest_sites, pins)

namespace {

constexpr std::string_view policy_key = "site_policy";

std::string ruling_key(std::string_view hash) { return fmt::format("ruling {}", hash); }

void save_and_log(Officer& officer, std::string_view key, std::string_view value, std::string_view event,
                  const nlohmann::json& details) {
    Workspace& workspace = officer.workspace();
    Transaction transaction(workspace);
    require_reconciled(workspace);
    workspace.set_setting(key, value);
    record_event(workspace, event, details);
    transaction.commit();
}

} // namespace

SitePolicy load_site_policy(Workspace& workspace) {
    const std::string text = workspace.setting(policy_key);
    return text.empty() ? SitePolicy() : nlohmann::json::parse(text).get<SitePolicy>();
}

void save_site_policy(Officer& officer, SitePolicy policy) {
    check_range("largest-epsilon", policy.largest_epsilon, 0.0, 1000.0);
    check_range("lowest-level", policy.lowest_level, 0, highest_level);
    check_range("honest-sites", policy.most_honest_sites, 1, most_sites);
    policy.countries = policy.countries | std::views::transform(country_code) | std::ranges::to<std::set>() |
                       std::ranges::to<std::vector>();
    const nlohmann::json json = policy;
    save_and_log(officer, policy_key, json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                 "site-policy", json);
}

Ruling load_ruling(Workspace& workspace, std::string_view hash) {
    const auto found = std::ranges::find(ruling_names, workspace.setting(ruling_key(hash)));
    return found == ruling_names.end() ? Ruling::none : static_cast<Ruling>(found - ruling_names.begin());
}

void save_ruling(Officer& officer, std::string_view hash, std::string_view title, Ruling ruling) {
    const auto name = ruling_names.at(std::to_underlying(ruling));
    save_and_log(officer, ruling_key(hash), name, "study-ruling",
                 {{"study", hash}, {"title", title}, {"ruling", name}});
}

} // namespace fcm
