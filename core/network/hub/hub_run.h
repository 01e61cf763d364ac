#pragma once

#include "core/federation/run/run_recorder.h"
#include "core/network/hub/registry.h"

namespace fcm {

/// One open run on a hub: it gathers the sites, decides when to go on without one, and ends. A request is in the store
/// before a site can be given it. Times are Unix times. If a call throws, load the run again.
class HubRun {
public:
    /// Seconds since the hub last heard from a site; infinite if it has not since it started.
    using Silence = std::function<double(const std::string& site)>;

    /// Stores a new run, and returns its id. Throws SettingError if the limits do not suit it.
    static std::int64_t create(Registry& registry, const Offer& offer, RunLimits limits, double now);
    HubRun(Registry& registry, std::int64_t id, double now);

    [[nodiscard]] const Offer& offer() const { return offer_; }
    [[nodiscard]] const std::vector<OfferResponse>& responses() const { return responses_; }
    [[nodiscard]] RunState state() const { return status_.state; }
    [[nodiscard]] bool is_open() const { return status_.is_open(); }
    [[nodiscard]] bool is_mid_round() const { return is_open() && run_ && run_->coordinator().is_mid_round(); }
    [[nodiscard]] RunStatus status() const;
    [[nodiscard]] std::optional<int> site_called(const std::string& name) const;
    /// Only of a run that has started. It has no updates: see stored_updates.
    [[nodiscard]] RunResult result(double now) const;

    struct Request {
        std::shared_ptr<const std::string> bytes;
        double asked_at = 0;
    };
    [[nodiscard]] std::optional<Request> request_for(int site) const;

    // Each of these takes effect at the next advance().
    void set_response(int site, const OfferResponse& response, double now);
    void receive(int site, std::string_view reply, double now);
    /// Goes ahead with the sites that have accepted.
    void start_now();
    void stop();

    /// Does what is due, and stores it. Returns the sites that have a new request.
    std::vector<int> advance(double now, const Silence& silence);

private:
    [[nodiscard]] bool has_accepted(int site) const {
        return responses_[site].verdict == OfferResponse::Verdict::accepted;
    }
    [[nodiscard]] std::ptrdiff_t count(OfferResponse::Verdict verdict) const;
    [[nodiscard]] std::string names_with_causes(const std::vector<int>& sites) const;
    [[nodiscard]] Quorum::Gathering gathering(bool is_time_up) const;
    /// Reads a site's reply to a question into its response, or else takes the site to have declined.
    void take_answer(int site, OfferResponse& response, double now);
    void gather(double now);
    void call_roll(double now, const Silence& silence);
    void end(RunState state, std::string note);
    void store(double now, const std::vector<Coordinator::Outgoing>& requests);

    Registry* registry_;
    Offer offer_;
    RunLimits limits_;
    std::optional<Quorum> quorum_;
    RunStatus status_;
    std::vector<OfferResponse> responses_;
    std::map<std::string, int> positions_;
    std::optional<RunRecorder> run_;
    double loaded_at_;
    std::vector<double> asked_at_;
    std::optional<double> short_since_; ///< Of a quorum
    bool is_hurried_ = false;
    bool is_changed_ = false;
};

/// Those after the first `skipped`.
std::vector<SiteUpdate> stored_updates(Database& database, std::int64_t run, std::int64_t skipped);

} // namespace fcm
