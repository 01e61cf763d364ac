#pragma once

#include "core/masking/risk/risk_cohort.h"

namespace fcm {

/// Which patients show which facts at one level. A clue is a fact as it is shown.
class MaskedView {
public:
    using Clues = std::vector<std::uint32_t>;

    /// Leaves out the facts for which `is_known` is false. `notes` is RiskCohort::notes_by_patient.
    MaskedView(const RiskCohort& cohort, std::span<const RiskCohort::Entry* const> notes, const MaskOptions& options,
               const std::vector<bool>& is_known);

    /// What shows of these positions in RiskCohort::facts: the rarest `limit`, rarest first.
    [[nodiscard]] Clues clues_from(auto&& facts, std::size_t limit) const {
        Clues clues;
        for (const std::uint32_t fact : facts) {
            if (clue_of_fact_[fact] != hidden) {
                clues.push_back(clue_of_fact_[fact]);
            }
        }
        std::ranges::sort(clues);
        clues.resize(std::min<std::size_t>(limit, std::ranges::unique(clues).begin() - clues.begin()));
        return clues;
    }

    /// Whether only one patient shows them all. They are in the order that clues_from gives.
    [[nodiscard]] bool singles_out(std::span<const std::uint32_t> clues) const;
    [[nodiscard]] std::size_t patients(std::uint32_t clue) const { return clues_[clue].patients.size(); }
    [[nodiscard]] const std::string& wording(std::uint32_t clue) const { return clues_[clue].wording; }

private:
    static constexpr std::uint32_t hidden = 0xFFFFFFFF;

    struct Clue {
        std::string wording;
        std::vector<std::uint32_t> patients; ///< In order
        std::vector<std::uint32_t> facts;
    };

    std::vector<Clue> clues_; ///< Rarest first
    std::vector<std::uint32_t> clue_of_fact_;
};

} // namespace fcm
