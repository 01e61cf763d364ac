#pragma once

#include "core/network/message.h"
#include "core/network/status.h"

#include <map>

namespace fcm {

/// The hospital's side of a site. It alone sees notes, and all that it returns may leave.
class SiteDesk {
public:
    virtual ~SiteDesk() = default;

    /// Asked again and again, since the officer may decide at any time. The agent fills in any answer.
    virtual OfferResponse consider(const Offer& offer) = 0;
    /// `roster` is each site's response, for a secure sum. Throws Error unless the offer is accepted and allows this.
    virtual Reply answer(const Offer& offer, std::span<const OfferResponse> roster, std::string_view request) = 0;
    /// Forgets what is needed only by the offers that are no longer `open`, which are given by hash.
    virtual void keep_only(const std::vector<std::string>& open) = 0;
    /// The hashes of the ended runs that it trained in, and whose model it lacks.
    virtual std::vector<std::string> awaited_results() { return {}; }
    /// `saved` is as save_run wrote it, by the hub's word.
    virtual void take_result(const std::string& /*hash*/, std::string_view /*saved*/) {}
};

/// Fetches offers and requests from a hub, and brings back what the desk makes of them.
class SiteAgent {
public:
    using Log = std::function<void(const std::string&)>;

    SiteAgent(HubConnection& connection, SiteDesk& desk, Log log)
        : connection_(&connection), desk_(&desk), log_(std::move(log)) {}

    /// One exchange with the hub, which waits up to `wait` seconds for work, and then that work. It can be called again
    /// after any failure.
    void turn(double wait, const std::stop_token& stop = {});

private:
    struct OpenRun {
        std::optional<Offer> offer; ///< None if it cannot be read
        std::vector<OfferResponse> roster;
        OfferResponse told;                   ///< What the hub has
        std::optional<OfferResponse> refusal; ///< Holds whatever the desk would say
        int failed_responses = 0;             ///< In a row
        int failed_answers = 0;
    };

    void take_offers(const nlohmann::json& offers);
    OfferResponse response_on(const OpenRun& run);
    void tell_responses(const std::stop_token& stop);
    void fetch_results(const std::stop_token& stop);
    /// False if the work failed. After a few failures in a row, the site leaves the run.
    bool attempt(OpenRun& run, int& failures, const std::function<void()>& work);

    HubConnection* connection_;
    SiteDesk* desk_;
    Log log_;
    std::map<std::int64_t, OpenRun> runs_;
    std::string revision_;
    bool may_lack_results_ = false;
    std::chrono::steady_clock::time_point considered_at_;
    Message next_; ///< With any reply that the hub has yet to get
};

/// Takes turns until stopped, through any outage, and meanwhile tells the hub that the site is there. `report` gets an
/// empty string when the hub is reached, and else the fault, each time that changes.
void serve_hub(HubConnection& connection, SiteDesk& desk, const std::string& device, const SiteAgent::Log& log,
               const std::function<void(const std::string& fault)>& report, const std::stop_token& stop);

} // namespace fcm
