#pragma once

#include "core/masking/risk/risk_cohort.h"

namespace fcm {

inline constexpr int most_known_facts = 20;

struct RiskOptions {
    int known_facts = 3; ///< m, from 1 to most_known_facts
    /// False leaves out age, sex, traits and flagged words.
    bool knows_more_than_terms = true;
    const MaskRules* rules = nullptr;
    std::size_t listed_notes = 20;
    /// Outsiders to simulate, spread evenly over the patients, or over a random sample if they are more.
    std::size_t trials = 20'000;
    std::uint64_t seed = 1;
};

struct RiskyFact {
    std::string wording;
    std::size_t patients = 0; ///< How many share it

    bool operator==(const RiskyFact&) const = default;
};

struct RiskyNote {
    std::int64_t key = 0;
    std::vector<RiskyFact> facts; ///< At most m, rarest first, which together fit no other patient

    bool operator==(const RiskyNote&) const = default;
};

struct LevelRisk {
    /// The share of patients singled out by m of their facts, drawn at random. Every level gets the same draws.
    double singled_out = 0;
    /// The same, for an outsider who knows the m rarest facts that this level, or one above it, shows.
    double singled_out_by_rarest = 0;
    /// Those that the fewest facts give away first, one for each patient.
    std::vector<RiskyNote> riskiest;

    bool operator==(const LevelRisk&) const = default;
};

/// Exact figures, which ε does not cover.
struct ResidualRisk {
    std::size_t patients = 0;
    std::size_t sampled_patients = 0;
    std::array<LevelRisk, highest_level + 1> levels;

    bool operator==(const ResidualRisk&) const = default;
};

/// A patient is singled out when no other patient's masked notes show all that the outsider knows.
/// Throws SettingError for an option out of range.
ResidualRisk residual_risk(const RiskCohort& cohort, const RiskOptions& options, const Progress& progress = {});

} // namespace fcm
