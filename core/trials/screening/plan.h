#pragma once

#include "core/trials/measures.h"
#include "core/trials/trial.h"

namespace fcm::trials {

/// Something to look for in notes. Tests that look for the same thing share one.
using ProbeIndex = std::uint32_t;

struct Probe {
    RuleKind kind = RuleKind::term;
    /// Of a term: it is any of these or beneath one, and beneath none of the exceptions.
    std::vector<ConceptIndex> roots;
    std::vector<ConceptIndex> exceptions;
    std::uint8_t context = 0; ///< context_family, context_allergy, or 0 for the patient's own
    /// The qualifier of a term, the name of a visit or of a measure that has no row, a code, or the words to find.
    std::string words;
    const Measure* measure = nullptr;
    std::string unit;      ///< Of a measure that has no row
    bool is_timed = false; ///< A rule asks when it happened

    bool operator==(const Probe&) const = default;
};

/// A rule that is ready to be judged.
struct Step {
    Rule rule; ///< Without its parts
    std::vector<Step> parts;
    ProbeIndex probe = 0;
    /// For a term of which no note speaks.
    std::vector<Step> proofs;
    std::vector<Step> hints;
    std::vector<Step> diagnoses;       ///< Of a measure: what the record would name if the value were within the limits
    double longest_course = unbounded; ///< In days, of a term that cannot last, such as pregnancy
};

struct Plan {
    /// With `dates_events`, every probe is timed.
    Plan(const Trial& trial, const Vocabulary& vocabulary, bool dates_events = false);

    // Every plan has these.
    static constexpr ProbeIndex age = 0;
    static constexpr ProbeIndex sex = 1;
    static constexpr ProbeIndex death = 2;

    std::vector<Probe> probes;
    std::vector<Step> criteria;
    std::vector<CriterionType> types;
    std::vector<bool> is_unread_aim;
};

} // namespace fcm::trials
