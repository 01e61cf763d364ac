#include "core/network/member/operator.h"

#include "core/base/spelling.h"
#include "core/network/member/connection_check.h"
#include "core/network/wire.h"

namespace fcm {
namespace {

std::vector<Party> chosen_sites(std::vector<MemberStatus> members, const std::vector<std::string>& names) {
    std::erase_if(members,
                  [](const MemberStatus& member) { return member.role != Role::site || !member.is_enrolled(); });
    auto wanted = names | std::views::transform(folded) | std::ranges::to<std::set>();
    std::vector<Party> sites;
    for (const MemberStatus& member : members) {
        if (names.empty() || wanted.erase(folded(member.name)) > 0) {
            sites.push_back({member.name, member.country});
        }
    }
    if (!wanted.empty()) {
        throw Error(fmt::format("The federation has no site called \"{}\".", *wanted.begin()));
    }
    if (sites.empty()) {
        throw Error("No site has joined the federation yet.");
    }
    return sites;
}

} // namespace

Operator::Operator(const Membership& membership, std::stop_token stop)
    : Operator(membership, std::make_shared<DiagnosedConnection>(membership), std::move(stop)) {}

Operator::Operator(const Membership& membership, std::shared_ptr<HubConnection> connection, std::stop_token stop)
    : hub_(membership.hub()), self_(membership.self()), connection_(std::move(connection)), stop_(std::move(stop)) {}

FederationStatus Operator::status() { return connection_->call("status", {}, stop_).fields; }

Offer Operator::address(Offer draft, const std::vector<std::string>& sites) {
    draft.hub = hub_;
    draft.launched_by = self_;
    draft.sites = chosen_sites(status().members, sites);
    // Read here too, so that a bad setting is reported as one.
    return read_offer(write_offer(draft));
}

std::int64_t Operator::launch(const Offer& offer, const RunLimits& limits) {
    return connection_->call("launch", {{{"limits", limits}}, offer.text}, stop_).fields.at("run");
}

Operator::WatchedRun Operator::watch(std::int64_t run, Model model, std::int64_t updates_seen) {
    const Message answer = connection_->call(
        "watch", {{{"run", run}, {"with_model", model == Model::included}, {"updates_seen", updates_seen}}}, stop_);
    return {answer.fields, answer.data.empty() ? std::nullopt : std::optional(load_run(answer.data))};
}

void Operator::start(std::int64_t run) { connection_->call("start", {{{"run", run}}}, stop_); }

void Operator::stop(std::int64_t run) { connection_->call("stop", {{{"run", run}}}, stop_); }

Invitation Operator::invite(const Party& party, Role role, int days) {
    return connection_
        ->call("invite", {{{"name", party.name}, {"country", party.country}, {"role", role}, {"days", days}}}, stop_)
        .fields;
}

void Operator::revoke(const std::string& name) { connection_->call("revoke", {{{"name", name}}}, stop_); }

} // namespace fcm
