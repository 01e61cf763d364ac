#include "core/masking/risk/masked_view.h"

namespace fcm {

MaskedView::MaskedView(const RiskCohort& cohort, std::span<const RiskCohort::Entry* const> notes,
                       const MaskOptions& options, const std::vector<bool>& is_known)
    : clue_of_fact_(cohort.facts().size(), hidden) {
    // By wording, since two concepts of one name look the same to a reader.
    std::unordered_map<std::string, std::uint32_t> numbers;
    for (std::uint32_t fact = 0; fact < clue_of_fact_.size(); ++fact) {
        if (const auto shown = cohort.shown(cohort.facts()[fact], options); shown && is_known[fact]) {
            const auto [entry, is_new] = numbers.try_emplace(cohort.describe(*shown), clues_.size());
            if (is_new) {
                clues_.push_back({.wording = entry->first});
            }
            clues_[entry->second].facts.push_back(fact);
            clue_of_fact_[fact] = entry->second;
        }
    }
    for (const auto* note : notes) {
        for (const std::uint32_t fact : cohort.facts_of(*note)) {
            if (const std::uint32_t clue = clue_of_fact_[fact]; clue != hidden) {
                if (auto& patients = clues_[clue].patients; patients.empty() || patients.back() != note->patient) {
                    patients.push_back(note->patient);
                }
            }
        }
    }
    std::ranges::sort(clues_, {},
                      [](const Clue& clue) { return std::pair(clue.patients.size(), std::string_view(clue.wording)); });
    for (std::uint32_t clue = 0; clue < clues_.size(); ++clue) {
        for (const std::uint32_t fact : clues_[clue].facts) {
            clue_of_fact_[fact] = clue;
        }
    }
}

bool MaskedView::singles_out(std::span<const std::uint32_t> clues) const {
    if (clues.empty()) {
        return false;
    }
    int matches = 0;
    for (const std::uint32_t patient : clues_[clues.front()].patients) {
        const auto shows = [&](std::uint32_t clue) {
            return std::ranges::binary_search(clues_[clue].patients, patient);
        };
        if (std::ranges::all_of(clues.subspan(1), shows) && ++matches > 1) {
            return false;
        }
    }
    return matches == 1;
}

} // namespace fcm
