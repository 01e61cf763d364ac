#include "core/masking/risk/adaptive.h"

#include <fmt/format.h>

namespace fcm {
namespace {

using Patients = std::vector<std::uint32_t>;

/// Up to `k` patients for each fact, which is enough to tell whether any union of them reaches `k`.
std::vector<Patients> witnesses_of(const RiskCohort& cohort, std::size_t k) {
    std::vector<Patients> witnesses(cohort.facts().size());
    for (const auto* note : cohort.notes_by_patient()) {
        for (const std::uint32_t fact : cohort.facts_of(*note)) {
            if (Patients& some = witnesses[fact]; some.size() < k && (some.empty() || some.back() != note->patient)) {
                some.push_back(note->patient);
            }
        }
    }
    return witnesses;
}

/// The mentions that show as one concept.
struct Showing {
    std::vector<ConceptIndex> sources;
    Patients mentioned;
    Patients affirmed;

    [[nodiscard]] bool is_rare(std::size_t k) {
        Patients& patients = affirmed.empty() ? mentioned : affirmed;
        std::ranges::sort(patients);
        patients.erase(std::ranges::unique(patients).begin(), patients.end());
        return patients.size() < k;
    }
};

/// The concepts that show as a rare one in the deepest tier that has any. What is lifted from there may make those
/// above it common enough.
std::vector<ConceptIndex> next_to_lift(const RiskCohort& cohort, const std::vector<Patients>& witnesses,
                                       const MaskOptions& options, std::size_t k) {
    std::unordered_map<ConceptIndex, Showing> showings;
    for (const auto& [fact, patients] : std::views::zip(cohort.facts(), witnesses)) {
        const auto shown = cohort.shown(fact, options);
        if (fact.is_concept() && shown && fact.lowest_level <= options.level) {
            Showing& showing = showings[shown->value];
            showing.sources.push_back(fact.value);
            std::ranges::copy(
                patients, std::back_inserter(fact.kind == KnownFactKind::term ? showing.affirmed : showing.mentioned));
        }
    }
    std::vector<ConceptIndex> sources;
    int deepest = 0;
    for (auto& [shown, showing] : showings) {
        if (const int tier = cohort.vocabulary().tier(shown); tier >= deepest && showing.is_rare(k)) {
            sources.resize(tier == deepest ? sources.size() : 0);
            std::ranges::copy(showing.sources, std::back_inserter(sources));
            deepest = tier;
        }
    }
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    return sources;
}

} // namespace

std::unordered_map<ConceptIndex, std::size_t> patients_by_concept(const RiskCohort& cohort,
                                                                  const MaskOptions& options) {
    std::unordered_map<ConceptIndex, std::size_t> counts;
    std::unordered_map<ConceptIndex, std::uint32_t> last_patient;
    for (const auto* note : cohort.notes_by_patient()) {
        for (const std::uint32_t fact : cohort.facts_of(*note)) {
            if (const auto shown = cohort.shown(cohort.facts()[fact], options);
                shown && shown->kind == KnownFactKind::term) {
                const auto [last, is_first] = last_patient.try_emplace(shown->value, note->patient);
                counts[shown->value] += is_first || std::exchange(last->second, note->patient) != note->patient ? 1 : 0;
            }
        }
    }
    return counts;
}

MaskRules adapt_rules(const RiskCohort& cohort, MaskRules rules, int k, const Progress& progress) {
    if (k < 1) {
        throw SettingError(
            fmt::format("The number of patients who share a concept (k) must be at least 1, not {}.", k));
    }
    const Vocabulary& vocabulary = cohort.vocabulary();
    const auto witnesses = witnesses_of(cohort, k);
    rules.lifts.clear();
    for (int level = 0; level < highest_level;) {
        progress.report("Lifting rare concepts");
        const auto sources = next_to_lift(cohort, witnesses, {.level = level, .rules = &rules}, k);
        for (const ConceptIndex source : sources) {
            ConceptIndex& lifted = rules.lifts.try_emplace(source, source).first->second;
            lifted = vocabulary.is_category(lifted) ? no_concept : vocabulary.generalisation(lifted);
        }
        // A lift also changes what the lower levels show.
        level = sources.empty() ? level + 1 : 0;
    }
    return rules;
}

} // namespace fcm
