#pragma once

#include "core/workflows/trials/candidates.h"

namespace fcm {

/// Screening at one masking level, against the notes as written. Exact figures, which ε does not cover.
struct LevelCost {
    int level = 0;
    std::int64_t candidates = 0;
    double recall = 1;       ///< The share of the written notes' candidates who still are
    double precision = 1;    ///< The share of this level's candidates who are among those
    double still_likely = 1; ///< The share of the likely who still are
    double singled_out = 0;  ///< As in LevelRisk

    /// The harmonic mean of the precision and the share of patients who are not singled out.
    [[nodiscard]] double balance() const;
};

struct MaskingCost {
    std::int64_t patients = 0;
    std::int64_t candidates = 0; ///< In the notes as written
    int known_facts = 0;
    std::array<LevelCost, highest_level + 1> levels;

    /// The lowest level with the highest balance.
    [[nodiscard]] const LevelCost& best() const { return *std::ranges::max_element(levels, {}, &LevelCost::balance); }
};

/// Throws Error if there is no candidate to compare with.
MaskingCost measure_masking_cost(Project& project, const Trial& trial, const Progress& progress = {});

nlohmann::ordered_json cost_json(const MaskingCost& cost);

} // namespace fcm
