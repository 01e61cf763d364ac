#pragma once

#include "core/network/hub/hub_run.h"
#include "core/network/message.h"

#include <condition_variable>

namespace fcm {

/// Answers a federation's members. It knows nothing of sockets, and holds only what sites have released.
class Hub final : public Service {
public:
    struct Options {
        /// A line for each thing that an administrator would want to know.
        std::function<void(const std::string&)> log;
        /// Unix time. By default the computer's.
        std::function<double()> clock;
    };

    explicit Hub(const std::filesystem::path& folder, Options options = {});

    std::size_t admit(const std::string& certificate) override;
    Message serve(const std::string& certificate, std::string_view method, const Message& request) override;

    /// Acts on deadlines. Call it a few times a second.
    void tick();
    /// Ends the calls that are waiting for work, and makes later ones return at once.
    void close();

private:
    struct Presence {
        double heard_at = -std::numeric_limits<double>::infinity();
        std::string device;
        double latency_ms = 0;
        std::condition_variable has_news;
    };

    struct Call {
        const Caller& caller;
        const std::string& certificate;
        const Message& request;
        std::unique_lock<std::mutex>& lock;
    };

    // hub.cpp
    void load_runs();
    /// Runs `change`, and then whatever follows from it.
    void update(HubRun& run, const std::function<void()>& change);
    void follow_up(HubRun& run, RunState before);
    void announce();
    Message certify(const Call& call);
    Message hello(const Call& call);

    // hub_for_sites.cpp
    Message exchange(const Call& call);
    Message set_response(const Call& call);
    /// Of an ended run in which the site took a step. Otherwise empty.
    Message result(const Call& call);
    [[nodiscard]] nlohmann::json offers_for(const std::string& site) const;
    /// The one that has waited longest, in a message with its run.
    [[nodiscard]] std::optional<Message> request_for(const std::string& site) const;

    // hub_for_operators.cpp
    Message status(const Call& call);
    Message launch(const Call& call);
    Message watch(const Call& call);
    Message start(const Call& call);
    Message stop(const Call& call);
    Message invite(const Call& call);
    Message revoke(const Call& call);
    HubRun& open_run(const Call& call);
    RunStatus status_of(std::int64_t id);

    Options options_;
    std::mutex mutex_;
    Registry registry_;
    std::map<std::int64_t, HubRun> runs_; ///< The open ones
    std::map<std::string, Presence> presence_;
    std::string revision_; ///< Changes whenever a run is launched, starts or ends
    bool is_stale_ = true; ///< The runs in memory may differ from those in the store
    bool is_closed_ = false;
};

} // namespace fcm
