#pragma once

#include "core/federation/audit/audit.h"
#include "core/privacy/outlet.h"

// Each canary has a value of a release to itself, whose noise is independent. So each is a trial, and one run holds
// many.

namespace fcm::auditing {

struct Guess {
    double score = 0; ///< Higher for a likelier member
    bool is_member = false;
};

/// What the attacks of one audit share.
class Arena {
public:
    Arena(const Cohort& cohort, const Study& study, const AuditOptions& options)
        : cohort(cohort.data()), study(study), options(options),
          coins_(NoiseSource::seeded(study.seed.value_or(0), ~std::uint64_t{0})) {}

    /// Each canary is a member or not, by the toss of a coin.
    std::vector<Guess> toss(int canaries);
    /// With noise of its own.
    Outlet outlet(std::vector<Release> releases);
    /// Calls `run` until it has given a guess for each canary. It takes at most `at_once` of them.
    std::vector<Guess> in_runs(int at_once, const std::function<std::vector<Guess>(int)>& run) const;

    const CohortData& cohort;
    const Study& study;
    const AuditOptions& options;

private:
    NoiseSource coins_;
    std::uint64_t streams_ = 0;
};

std::vector<Guess> attack_updates(Arena& arena);
std::vector<Guess> attack_scores(Arena& arena);

/// By how much a canary moves a value in the attack on low bits: too little to show through the noise.
double faint_signal(const Release& release);
std::vector<Guess> attack_low_bits(Arena& arena, const Release& release);

} // namespace fcm::auditing
