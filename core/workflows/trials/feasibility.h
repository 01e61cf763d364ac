#pragma once

#include "core/federation/methods/tables.h"
#include "core/federation/tables/table_estimates.h"
#include "core/privacy/exact_sum.h"
#include "core/workflows/trials/candidates.h"

// How many candidates each hospital has, by the rules alone.

namespace fcm {

/// `noised` and `exact` are of the likely. The possible, of whom something is unknown, are counted apart.
struct SiteCount {
    std::string site;
    std::optional<std::int64_t> noised;         ///< It may be negative. None if the site has not answered.
    std::string reason;                         ///< Why it has not
    std::optional<std::int64_t> exact;          ///< Only in a rehearsal
    std::optional<std::int64_t> noised_unknown; ///< None in a count by release 0.1.0, whose `noised` had them in it
    std::optional<std::int64_t> exact_unknown;
};

struct Feasibility {
    std::string trial;
    double epsilon = default_question_epsilon;
    int level = 0;
    bool is_real = false;
    bool is_remote = false;
    std::string time;
    std::vector<SiteCount> sites;
    double delta = Study().delta; ///< 0 for a count by release 0.1.0

    using Counted = std::optional<std::int64_t> SiteCount::*;

    [[nodiscard]] std::optional<CountEstimate> estimate(const SiteCount& site,
                                                        Counted counted = &SiteCount::noised) const;
    /// Over the sites that have answered, if any has.
    [[nodiscard]] std::optional<CountEstimate> total(Counted counted = &SiteCount::noised) const;
};

struct CountRequest {
    double epsilon = default_question_epsilon;
    int level = 0;
    bool is_real = false;
    std::optional<std::uint64_t> seed;  ///< Of a rehearsal
    std::vector<std::string> hospitals; ///< Empty for all
};

struct ExactCounts {
    std::vector<ExactSum> by_hospital; ///< The likely and the possible
    std::int64_t shared_ids = 0;       ///< In use at several of the hospitals. Each counts once among them.
};

/// The hospitals are named as the workspace spells them.
ExactCounts exact_counts(Project& project, const Trial& trial, int level, const std::vector<std::string>& hospitals,
                         const Progress& progress = {});

/// Of this workspace's hospitals. In a real count, one whose ledger refuses is left out, with the reason, and the
/// result is kept. A rehearsal spends nothing, and has the exact counts too.
Feasibility count_candidates(Project& project, TrialKey trial, const CountRequest& request,
                             const Progress& progress = {});

void keep_count(Workspace& workspace, TrialKey trial, const Feasibility& feasibility);
/// Those that were paid for, the newest first.
std::vector<Feasibility> past_counts(Workspace& workspace, TrialKey trial);

nlohmann::ordered_json feasibility_json(const Feasibility& feasibility);

} // namespace fcm
