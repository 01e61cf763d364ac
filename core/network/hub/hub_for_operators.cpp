#include "core/network/hub/hub.h"
#include "core/network/wire.h"

namespace fcm {
namespace {

using Json = nlohmann::json;

/// Sites say hello more often than this.
constexpr double online_seconds = 15;
constexpr int most_listed_runs = 100;

} // namespace

RunStatus Hub::status_of(std::int64_t id) {
    if (const auto open = runs_.find(id); open != runs_.end()) {
        return open->second.status();
    }
    auto row = registry_.database().query("SELECT status FROM runs WHERE id = ?", id);
    if (!row.next()) {
        throw Error(fmt::format("The hub has no run {}.", id));
    }
    return Json::parse(row.view(0));
}

HubRun& Hub::open_run(const Call& call) {
    const RunStatus status = status_of(call.request.fields.at("run"));
    if (!status.is_open()) {
        throw Error(fmt::format("Run {} has ended.", status.id));
    }
    return runs_.at(status.id);
}

Message Hub::status(const Call& /*call*/) {
    FederationStatus status{.members = registry_.members()};
    for (MemberStatus& member : status.members) {
        const Presence& presence = presence_[member.name];
        member.device = presence.device;
        member.latency_ms = presence.latency_ms;
        if (member.is_enrolled() && options_.clock() - presence.heard_at < online_seconds) {
            member.state = MemberState::online;
        }
    }
    for (const auto id :
         registry_.database().integers("SELECT id FROM runs ORDER BY id DESC LIMIT ?", most_listed_runs)) {
        status.runs.emplace_back(status_of(id)).sites.clear();
    }
    return {status};
}

Message Hub::launch(const Call& call) {
    const Offer offer = read_offer(call.request.data);
    // Sites show these to their officers, so they are never the operator's to choose.
    if (offer.hub != registry_.host() || offer.launched_by != call.caller.party) {
        throw Error("The study names another hub or another operator.");
    }
    const auto members = registry_.members();
    for (const Party& site : offer.sites) {
        const auto member = std::ranges::find(members, site.name, &MemberStatus::name);
        if (member == members.end() || !member->is_enrolled() || member->role != Role::site ||
            member->country != site.country) {
            throw Error(fmt::format("{} is not a site of this federation.", with_country(site)));
        }
    }
    // A launch whose answer was lost may be repeated.
    if (const auto id = registry_.database().integer("SELECT id FROM runs WHERE offer = ?", offer.text)) {
        return {{{"run", *id}}};
    }
    if (runs_.size() >= most_open_runs) {
        throw Error(fmt::format("The hub has {} open runs, which is its limit. Stop one first.", most_open_runs));
    }
    const double now = options_.clock();
    const auto id = HubRun::create(registry_, offer, call.request.fields.at("limits"), now);
    options_.log(fmt::format("{} has launched run {}: {}.", call.caller.party.name, id, offer.title()));
    HubRun& run = runs_.try_emplace(id, registry_, id, now).first->second;
    announce();
    update(run, [] {});
    return {{{"run", id}}};
}

Message Hub::watch(const Call& call) {
    const Json& fields = call.request.fields;
    const RunStatus status = status_of(fields.at("run"));
    Message answer{status};
    if (status.has_model()) {
        auto stored = registry_.database().query("SELECT result FROM results WHERE run = ?", status.id);
        RunResult result = stored.next() ? load_run(stored.view(0)) : runs_.at(status.id).result(options_.clock());
        // A result that release 0.1.0 stored names no parties.
        if (auto offer = registry_.database().query("SELECT offer FROM runs WHERE id = ?", status.id);
            !result.has_sound_noise && offer.next()) {
            read_offer(offer.view(0)).name_parties_in(result);
        }
        result.updates = stored_updates(registry_.database(), status.id, fields.value("updates_seen", std::int64_t{0}));
        if (!fields.value("with_model", false)) {
            result.shape = {};
            result.weights.clear();
        }
        answer.data = save_run(result);
    }
    return answer;
}

Message Hub::start(const Call& call) {
    HubRun& run = open_run(call);
    update(run, [&] { run.start_now(); });
    return {};
}

Message Hub::stop(const Call& call) {
    HubRun& run = open_run(call);
    update(run, [&] { run.stop(); });
    return {};
}

Message Hub::invite(const Call& call) {
    const Json& fields = call.request.fields;
    const Invitation invitation = registry_.invite({fields.at("name"), fields.at("country")}, fields.at("role"),
                                                   fields.value("days", invitation_days));
    options_.log(
        fmt::format("{} has invited {} as {}.", call.caller.party.name, invitation.name, name_of(invitation.role)));
    return {invitation};
}

Message Hub::revoke(const Call& call) {
    const std::string name = call.request.fields.at("name");
    registry_.revoke(name);
    options_.log(fmt::format("{} has revoked {}.", call.caller.party.name, printable(name)));
    announce();
    return {};
}

} // namespace fcm
