#pragma once

#include "core/federation/run/run_result.h"
#include "core/network/member/membership.h"

namespace fcm {

/// An operator's calls to the hub. Each throws Unreachable, with the cause, or the hub's refusal as an Error.
class Operator {
public:
    explicit Operator(const Membership& membership, std::stop_token stop = {});
    /// Over a connection that the caller keeps.
    Operator(const Membership& membership, std::shared_ptr<HubConnection> connection, std::stop_token stop = {});

    FederationStatus status();
    /// Fills in the hub, the operator and the sites: those named, or by default all. Nothing is asked of them yet.
    Offer address(Offer draft, const std::vector<std::string>& sites = {});
    /// Of an offer from address(). Returns the run's number.
    std::int64_t launch(const Offer& offer, const RunLimits& limits = {});

    struct WatchedRun {
        RunStatus status;
        std::optional<RunResult> result; ///< Once training has begun
    };
    enum class Model : bool { left_out, included };
    /// The result lacks the first `updates_seen` updates.
    WatchedRun watch(std::int64_t run, Model model = Model::left_out, std::int64_t updates_seen = 0);

    /// With the sites that have accepted so far.
    void start(std::int64_t run);
    void stop(std::int64_t run);

    Invitation invite(const Party& party, Role role, int days);
    void revoke(const std::string& name);

private:
    Party hub_;
    Party self_;
    std::shared_ptr<HubConnection> connection_;
    std::stop_token stop_;
};

} // namespace fcm
