#include "core/network/hub/hub.h"
#include "core/network/wire.h"

// A site is known by its certificate alone: nothing that it sends can name another.

namespace fcm {
namespace {

using Json = nlohmann::json;

constexpr double longest_poll = 30;

} // namespace

Json Hub::offers_for(const std::string& site) const {
    Json offers = Json::array();
    for (const auto& [id, run] : runs_) {
        if (const auto position = run.site_called(site)) {
            const bool has_keys = run.offer().study.secure_sum && run.state() != RunState::gathering;
            offers.push_back({{"run", id},
                              {"offer", run.offer().text},
                              {"stance", run.responses()[*position]},
                              {"roster", has_keys ? run.responses() : std::vector<OfferResponse>()}});
        }
    }
    return offers;
}

std::optional<Message> Hub::request_for(const std::string& site) const {
    std::optional<HubRun::Request> oldest;
    std::int64_t its_run = 0;
    for (const auto& [id, run] : runs_) {
        const auto request = run.site_called(site).and_then([&](int position) { return run.request_for(position); });
        if (request && !is_stale_ && (!oldest || request->asked_at < oldest->asked_at)) {
            oldest = request;
            its_run = id;
        }
    }
    return oldest.transform([&](const auto& request) { return Message{{{"run", its_run}}, *request.bytes}; });
}

Message Hub::exchange(const Call& call) {
    const std::string& site = call.caller.party.name;
    const Json& fields = call.request.fields;
    if (const auto found = runs_.find(fields.value("run", std::int64_t{0})); found != runs_.end()) {
        HubRun& run = found->second;
        if (const auto position = run.site_called(site)) {
            const RunState before = run.state();
            run.receive(*position, call.request.data, options_.clock());
            // Calling the roll after each reply would take time in the square of the sites. The next tick does it.
            if (!run.is_mid_round()) {
                follow_up(run, before);
            }
        }
    }
    const std::string seen = fields.value("revision", "");
    std::optional<Message> request;
    presence_[site].has_news.wait_for(
        call.lock, std::chrono::duration<double>(std::clamp(fields.value("wait", 0.0), 0.0, longest_poll)), [&] {
            request = request_for(site);
            return request || revision_ != seen;
        });
    // It may have been revoked while it waited.
    registry_.identify(call.certificate);
    Message answer = std::move(request).value_or(Message());
    answer.fields["revision"] = revision_;
    if (revision_ != seen) {
        answer.fields["offers"] = offers_for(site);
    }
    return answer;
}

Message Hub::set_response(const Call& call) {
    // The run may have ended meanwhile, which the site learns at its next exchange.
    if (const auto found = runs_.find(call.request.fields.at("run").get<std::int64_t>()); found != runs_.end()) {
        HubRun& run = found->second;
        const auto position = run.site_called(call.caller.party.name);
        if (!position) {
            throw Error("This site is not in that run.");
        }
        update(run, [&] {
            run.set_response(*position, call.request.fields.at("stance").get<OfferResponse>(), options_.clock());
        });
    }
    return {};
}

Message Hub::result(const Call& call) {
    auto row = registry_.database().query(
        "SELECT status, result FROM runs JOIN results ON results.run = runs.id WHERE status ->> 'hash' = ?",
        call.request.fields.at("hash").get<std::string>());
    if (!row.next()) {
        return {};
    }
    const RunStatus status = Json::parse(row.view(0));
    const auto own = std::ranges::find(status.sites, call.caller.party.name, &SiteStatus::name);
    return own != status.sites.end() && own->steps > 0 ? Message{{}, row.text(1)} : Message();
}

} // namespace fcm
