#pragma once

#include "core/trials/screening/observation.h"

namespace fcm::trials {

enum class Truth : std::uint8_t {
    yes,
    no,
    open,   ///< The notes speak of it, but do not settle it
    silent, ///< They never speak of it
};

/// What a patient's records say to a rule, or to a part of one.
struct Outcome {
    Truth truth = Truth::silent;
    bool lacks_term = false;  ///< A term is denied or never spoken of, and not only a value or a question
    bool is_clinical = false; ///< It rests on a term or a value, and not only on age, sex or consent
    bool is_assumed = false;
    bool lacks_value = false; ///< A value that could have decided it is missing
    bool is_hinted = false;   ///< It is open only by what suggests a term
    bool has_ended = false;   ///< A term is absent only since its code says that it is over
    std::vector<std::int32_t> evidence;
};

/// One patient's observations of one probe, oldest first.
using Sightings = std::span<const Observation* const>;

Outcome settled(Truth truth, const Observation& by, bool is_clinical = true);

/// Also of a visit, a code or a death. Unless the term `is_wanted`, "diabetes" casts no doubt on type 1 in a patient
/// who is known to have type 2. A proof may settle a term only if `may_be_denied` stays false.
Outcome term_outcome(const Step& term, Sightings seen, Today today, bool is_wanted, bool& may_be_denied);
Outcome measure_outcome(const Rule& test, const Measure* measure, Sightings seen, Today today);
/// The test's bounds, in its measure's first unit.
Bounds limit_of(const Rule& test, const Measure* measure);
Outcome age_outcome(const Rule& test, Sightings seen, Today today);
/// In days of which 365.25 make a year. None if no record gives it.
std::optional<Bounds> age_on(Sightings seen, Today today);
/// Of sex, consent and words: the latest observation decides.
Outcome latest_outcome(const Rule& test, Sightings seen);
/// A coded one if there is one, or else the latest. `seen` has some.
const Observation& best_of(Sightings seen);

} // namespace fcm::trials
