#pragma once

#include "core/base/progress.h"
#include "core/federation/cohort.h"
#include "core/privacy/noise.h"

namespace fcm {

struct AuditOptions {
    int canaries = 20'000; ///< Half of them set the attack's threshold, and the other half are counted
    double confidence = 0.95;
    Progress progress;
    /// Replaces the seeded noise of each site, to audit another source.
    std::function<std::unique_ptr<NoiseSource>(std::uint64_t stream)> make_noise;
};

/// Exact, so for this computer only.
struct AuditResult {
    double claimed_epsilon = 0;   ///< Infinite without privacy
    double empirical_epsilon = 0; ///< With chance `confidence`, the true ε is at least this
    double confidence = 0;
    std::int64_t members = 0;
    std::int64_t hits = 0;
    std::int64_t outsiders = 0;
    std::int64_t false_alarms = 0;

    [[nodiscard]] bool refutes_claim() const { return empirical_epsilon > claimed_epsilon; }
};

/// A membership attack by a dishonest hub, on the sites that a run uses. Invented patients join the cohort by the toss
/// of a coin, and the hub guesses from the messages which did. It spends no budget.
AuditResult audit(const Cohort& cohort, const Study& study, const AuditOptions& options = {});

} // namespace fcm
