#pragma once

#include "core/federation/remote/offer.h"

// What a hub tells its operators. wire.h has the JSON of each.

namespace fcm {

inline constexpr std::size_t most_open_runs = 16;

enum class Role : std::uint8_t { site, run_operator };
inline constexpr auto role_names = std::to_array<std::string_view>({"site", "operator"});

enum class MemberState : std::uint8_t { offline, online, invited, expired, revoked };
inline constexpr auto member_state_names =
    std::to_array<std::string_view>({"offline", "online", "invited", "expired", "revoked"});

/// A site's noised context, from a study that has paid for it.
struct SiteProfile {
    std::vector<double> context; ///< A PatientContext, or empty if the site has sent none
    double deviation = 0;        ///< Of the noise in each entry
    double time = 0;
    double share = 1; ///< Of the site's patients that it is of: a run describes only those that it trains on
};

struct MemberStatus {
    std::string name;
    Role role = Role::site;
    std::string country;
    MemberState state = MemberState::offline;
    std::string fingerprint;
    std::int64_t expires = 0; ///< Unix time: of its certificate, or else of its invitation
    std::string device;       ///< As the site says
    double latency_ms = 0;    ///< A round trip, as the site measures it
    SiteProfile profile;

    [[nodiscard]] bool is_enrolled() const { return state == MemberState::online || state == MemberState::offline; }
};

/// How long a run waits for sites, in seconds.
struct RunLimits {
    int quorum = 0;       ///< The fewest sites that it starts or goes on with. 0 means two.
    double patience = 60; ///< Until a silent site is left behind
    double wait = 86'400; ///< For every site to answer the offer, and later for a quorum to return
};

enum class RunState : std::uint8_t { failed, gathering, running, stopping, finished, stopped };
inline constexpr auto run_state_names =
    std::to_array<std::string_view>({"failed", "gathering", "running", "stopping", "finished", "stopped"});

struct SiteStatus {
    std::string name;
    OfferResponse::Verdict verdict = OfferResponse::Verdict::waiting;
    std::string reason;
    int steps = 0;
    std::string answer; ///< To a question, as JSON: a SiteProfile, or a count with its ε, δ and level
};

struct RunStatus {
    std::int64_t id = 0;
    OfferKind kind = OfferKind::train;
    std::string title;
    std::string hash;
    std::string launched_by;
    double launched_at = 0; ///< Unix time
    double started_at = 0;  ///< 0 until the sites have gathered
    RunState state = RunState::gathering;
    std::string note; ///< Whom it waits for, or why it ended
    double progress = 0;
    std::vector<SiteStatus> sites; ///< Left out of a list of runs

    [[nodiscard]] bool is_open() const {
        return state == RunState::gathering || state == RunState::running || state == RunState::stopping;
    }
    [[nodiscard]] bool has_model() const { return kind == OfferKind::train && started_at > 0; }
};

struct FederationStatus {
    std::vector<MemberStatus> members;
    std::vector<RunStatus> runs; ///< The newest first
};

/// All that a newcomer needs. It holds no key, and works once.
struct Invitation {
    std::string address;
    std::string authority; ///< The federation's certificate
    std::string name;
    Role role = Role::site;
    std::string secret;
    std::int64_t expires = 0;
};

} // namespace fcm
