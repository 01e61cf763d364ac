#include "core/network/hub/hub.h"

#include "core/base/digest.h"
#include "core/network/wire.h"

namespace fcm {
namespace {

constexpr std::size_t largest_call = 64 << 10;

} // namespace

Hub::Hub(const std::filesystem::path& folder, Options options) : options_(std::move(options)), registry_(folder) {
    if (!options_.clock) {
        options_.clock = [] { return static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000; };
    }
    if (!options_.log) {
        options_.log = [](const std::string&) {};
    }
    load_runs();
}

void Hub::load_runs() {
    if (is_stale_) {
        runs_.clear();
        for (const auto id : registry_.database().integers("SELECT id FROM runs WHERE is_open")) {
            runs_.try_emplace(id, registry_, id, options_.clock());
        }
        is_stale_ = false;
        announce();
    }
}

void Hub::announce() {
    revision_ = to_hex(random_bytes(8));
    for (Presence& presence : presence_ | std::views::values) {
        presence.has_news.notify_all();
    }
}

void Hub::update(HubRun& run, const std::function<void()>& change) {
    const RunState before = run.state();
    change();
    follow_up(run, before);
}

void Hub::follow_up(HubRun& run, RunState before) {
    const double now = options_.clock();
    // If the store cannot be written, no site must see what it lacks.
    is_stale_ = true;
    const auto asked = run.advance(now, [&](const std::string& site) { return now - presence_[site].heard_at; });
    is_stale_ = false;
    for (const int site : asked) {
        presence_[run.offer().sites[site].name].has_news.notify_all();
    }
    if (run.state() != before) {
        const RunStatus status = run.status();
        options_.log(fmt::format("Run {} is {}. {}", status.id, name_of(status.state), status.note));
        announce();
        if (!status.is_open()) {
            runs_.erase(status.id);
        }
    }
}

void Hub::tick() {
    const std::scoped_lock lock(mutex_);
    load_runs();
    for (auto next = runs_.begin(); next != runs_.end();) {
        update((next++)->second, [] {});
    }
}

void Hub::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    announce();
}

std::size_t Hub::admit(const std::string& certificate) {
    const std::scoped_lock lock(mutex_);
    const Caller caller = registry_.identify(certificate);
    if (caller.is_newcomer) {
        return largest_call;
    }
    if (caller.role == Role::run_operator) {
        return largest_call + largest_offer;
    }
    std::size_t parameters = 0;
    for (const HubRun& run : runs_ | std::views::values) {
        const ModelShape& shape = run.offer().shape;
        constexpr std::int64_t histogram_values = 1024;
        if (run.offer().has_model() && run.site_called(caller.party.name)) {
            parameters = std::max<std::size_t>(parameters, shape.size() + (histogram_values * shape.outputs));
        }
    }
    return largest_call + (sizeof(std::uint64_t) * parameters);
}

Message Hub::serve(const std::string& certificate, std::string_view method, const Message& request) {
    struct Method {
        std::string_view name;
        std::optional<Role> role;
        Message (Hub::*serve)(const Call&);
    };
    static constexpr auto methods = std::to_array<Method>({
        {"certify", {}, &Hub::certify},
        {"hello", {}, &Hub::hello},
        {"exchange", Role::site, &Hub::exchange},
        {"stance", Role::site, &Hub::set_response},
        {"result", Role::site, &Hub::result},
        {"status", Role::run_operator, &Hub::status},
        {"launch", Role::run_operator, &Hub::launch},
        {"watch", Role::run_operator, &Hub::watch},
        {"start", Role::run_operator, &Hub::start},
        {"stop", Role::run_operator, &Hub::stop},
        {"invite", Role::run_operator, &Hub::invite},
        {"revoke", Role::run_operator, &Hub::revoke},
    });
    std::unique_lock lock(mutex_);
    const Caller caller = registry_.identify(certificate);
    const auto found = std::ranges::find(methods, method, &Method::name);
    if (found == methods.end()) {
        throw Error("The hub does not know this request. It may be of an earlier version.");
    }
    if (caller.is_newcomer && found->serve != &Hub::certify) {
        throw Error("An invitation allows nothing but joining.");
    }
    if (found->role.value_or(caller.role) != caller.role) {
        throw Error(fmt::format("That is for {}s, and {} is not one.", name_of(*found->role), caller.party.name));
    }
    if (is_closed_) {
        throw Unreachable("The hub is stopping.");
    }
    load_runs();
    if (!caller.is_newcomer) {
        presence_[caller.party.name].heard_at = options_.clock();
    }
    return (this->*found->serve)({caller, certificate, request, lock});
}

Message Hub::certify(const Call& call) {
    Message answer{{{"certificate", registry_.certify(call.caller, call.certificate)}}};
    options_.log(with_country(call.caller.party) +
                 (call.caller.is_newcomer ? " has joined." : " has renewed its certificate."));
    return answer;
}

Message Hub::hello(const Call& call) {
    Presence& presence = presence_[call.caller.party.name];
    presence.device = printable(call.request.fields.value("device", presence.device));
    presence.latency_ms = call.request.fields.value("latency_ms", presence.latency_ms);
    return {{{"time", options_.clock()}}};
}

} // namespace fcm
