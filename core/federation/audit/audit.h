#pragma once

#include "core/base/progress.h"
#include "core/federation/cohort.h"
#include "core/privacy/release.h"

namespace fcm {

struct AuditOptions {
    int canaries = 20'000; ///< For each attack. Half of them set its threshold, and the other half are counted.
    double confidence = 0.95;
    Progress progress;

    // To show that the audit catches a fault.

    /// Changes each release before a site makes it.
    std::function<void(Release&)> tamper;
    /// Noises the exact values in place of an Outlet, in the attacks on low bits.
    std::function<std::vector<double>(const Release&, std::span<const double> exact)> other_sampler;
};

struct AttackResult {
    enum class Kind : std::uint8_t { updates, scores, low_bits };

    Kind kind = Kind::updates;
    std::string release;          ///< Its name
    double allowed_epsilon = 0;   ///< The claim. For low bits it is far less, since the canaries there are faint.
    double empirical_epsilon = 0; ///< The true ε is at least this
    std::int64_t members = 0;
    std::int64_t hits = 0;
    std::int64_t outsiders = 0;
    std::int64_t false_alarms = 0;

    [[nodiscard]] bool refutes_claim() const { return empirical_epsilon > allowed_epsilon; }
};

/// Exact, so for this computer only.
struct AuditResult {
    double claimed_epsilon = 0; ///< Infinite without privacy
    double confidence = 0;      ///< That all the attacks' bounds hold
    std::vector<AttackResult> attacks;

    [[nodiscard]] AttackResult strongest() const;
    [[nodiscard]] bool refutes_claim() const { return std::ranges::any_of(attacks, &AttackResult::refutes_claim); }
};

/// Membership attacks by a dishonest hub, on the code that a run uses. Invented patients take part by the toss of a
/// coin, and the hub guesses from the messages which did: from the updates, from the score histograms, and from the low
/// bits of every kind of release. It spends no budget.
AuditResult audit(const Cohort& cohort, const Study& study, const AuditOptions& options = {});

} // namespace fcm
