#include "core/masking/risk/residual_risk.h"

#include "core/base/text.h"
#include "core/masking/risk/masked_view.h"
#include "core/vocabulary/tokenizer.h"

#include <fmt/format.h>

#include <cmath>

namespace fcm {
namespace {

using Facts = std::vector<std::uint32_t>;
using Notes = std::vector<const RiskCohort::Entry*>;

constexpr std::size_t most_trials_per_patient = 200;
/// How many of the most unusual notes are tested for each place in the list.
constexpr std::size_t candidates_per_listed_note = 50;

/// Draws are ranks by hash, so that they do not depend on the order of the notes.
std::uint64_t mix(std::uint64_t a, std::uint64_t b) { return phrase_step(phrase_step(phrase_step(0, a), b), 0); }

/// A sampled patient, and what each outsider knows of them.
struct Target {
    Facts facts;
    std::vector<Facts> trials;
    bool is_found_by_rarest = false;
};

std::vector<Target> draw_targets(const RiskCohort& cohort, const Notes& notes, const std::vector<bool>& is_known,
                                 const RiskOptions& options) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> patients;
    for (const auto [patient, key] : std::views::enumerate(cohort.patient_keys())) {
        patients.emplace_back(mix(options.seed, key), patient);
    }
    std::ranges::sort(patients);
    patients.resize(std::min(patients.size(), options.trials));
    std::vector<std::uint64_t> hashes(cohort.facts().size());
    std::ranges::transform(cohort.facts(), hashes.begin(),
                           [&](const Fact& fact) { return stable_hash(cohort.describe(fact), fact.lowest_level); });

    std::vector<Target> targets;
    for (const auto [seed, patient] : patients) {
        Target& target = targets.emplace_back();
        for (const auto* note : std::ranges::equal_range(notes, patient, {}, &RiskCohort::Entry::patient)) {
            std::ranges::copy_if(cohort.facts_of(*note), std::back_inserter(target.facts),
                                 [&](std::uint32_t fact) { return is_known[fact]; });
        }
        std::ranges::sort(target.facts);
        target.facts.erase(std::ranges::unique(target.facts).begin(), target.facts.end());
        target.trials.assign(std::min(options.trials / patients.size(), most_trials_per_patient),
                             Facts(std::min<std::size_t>(options.known_facts, target.facts.size())));
        for (std::size_t trial = 0; trial < target.trials.size(); ++trial) {
            const auto rank = [&, salt = mix(seed, trial)](std::uint32_t fact) { return mix(salt, hashes[fact]); };
            std::ranges::partial_sort_copy(target.facts, target.trials[trial], {}, rank, rank);
        }
    }
    return targets;
}

std::vector<RiskyNote> riskiest_notes(const RiskCohort& cohort, const MaskedView& view, const RiskOptions& options) {
    struct Candidate {
        std::size_t rarest = 0;  ///< Patients who share the note's rarest fact
        double log_expected = 0; ///< Of the share who would fit, were the facts independent
        std::int64_t key = 0;
        const RiskCohort::Entry* note = nullptr;

        auto operator<=>(const Candidate&) const = default;
    };
    const auto patients = static_cast<double>(cohort.patient_keys().size());
    std::vector<Candidate> candidates(cohort.patient_keys().size());
    for (const auto& note : cohort.notes()) {
        const auto clues = view.clues_from(cohort.facts_of(note), options.known_facts);
        if (clues.empty()) {
            continue;
        }
        Candidate candidate{.rarest = view.patients(clues.front()), .key = note.key, .note = &note};
        for (const std::uint32_t clue : clues) {
            candidate.log_expected += std::log(static_cast<double>(view.patients(clue)) / patients);
        }
        Candidate& best = candidates[note.patient];
        best = best.note == nullptr ? candidate : std::min(best, candidate);
    }
    std::erase_if(candidates, [](const Candidate& each) { return each.note == nullptr; });
    std::ranges::sort(candidates, std::less());

    std::vector<RiskyNote> risky;
    const std::size_t listed = std::min(options.listed_notes, candidates.size());
    for (const Candidate& candidate : candidates | std::views::take(listed * candidates_per_listed_note)) {
        const auto clues = view.clues_from(cohort.facts_of(*candidate.note), options.known_facts);
        RiskyNote note{.key = candidate.key};
        for (const std::uint32_t clue : clues) {
            note.facts.push_back({view.wording(clue), view.patients(clue)});
            if (view.singles_out(std::span(clues).first(note.facts.size()))) {
                risky.push_back(std::move(note));
                break;
            }
        }
    }
    std::ranges::stable_sort(risky, {}, [](const RiskyNote& note) { return note.facts.size(); });
    risky.resize(std::min(risky.size(), listed));
    return risky;
}

} // namespace

ResidualRisk residual_risk(const RiskCohort& cohort, const RiskOptions& options, const Progress& progress) {
    if (options.known_facts < 1 || options.known_facts > most_known_facts) {
        throw SettingError(fmt::format("The number of known facts (m) must be between 1 and {}, not {}.",
                                       most_known_facts, options.known_facts));
    }
    if (options.trials == 0) {
        throw SettingError("The number of trials must be at least 1.");
    }
    std::vector<bool> is_known;
    for (const Fact& fact : cohort.facts()) {
        is_known.push_back(fact.is_concept() ? fact.kind != KnownFactKind::unaffirmed : options.knows_more_than_terms);
    }
    const Notes notes = cohort.notes_by_patient();
    auto targets = draw_targets(cohort, notes, is_known, options);
    ResidualRisk risk{.patients = cohort.patient_keys().size(), .sampled_patients = targets.size()};
    for (int level = highest_level; level >= 0 && !targets.empty(); --level) {
        progress.report("Measuring residual risk", static_cast<double>(highest_level - level) / risk.levels.size());
        const MaskedView view(cohort, notes, {.level = level, .rules = options.rules}, is_known);
        const auto singles_out = [&](const Facts& facts) {
            return view.singles_out(view.clues_from(facts, options.known_facts));
        };
        LevelRisk& result = risk.levels.at(level);
        for (Target& target : targets) {
            progress.check();
            result.singled_out += static_cast<double>(std::ranges::count_if(target.trials, singles_out));
            // Whoever reads this level can also work out the ones above it.
            target.is_found_by_rarest = target.is_found_by_rarest || singles_out(target.facts);
            result.singled_out_by_rarest += target.is_found_by_rarest ? 1 : 0;
        }
        result.singled_out /= static_cast<double>(targets.size() * targets.front().trials.size());
        result.singled_out_by_rarest /= static_cast<double>(targets.size());
        if (options.listed_notes > 0) {
            result.riskiest = riskiest_notes(cohort, view, options);
        }
    }
    return risk;
}

} // namespace fcm
