#pragma once

#include "core/trials/screening/observation.h"

namespace fcm::trials {

enum class Truth : std::uint8_t {
    yes,
    no,
    open,   ///< The notes speak of it, but do not settle it
    silent, ///< They never speak of it
};

/// What a patient's notes say to a rule, or to a part of one.
struct Outcome {
    Truth truth = Truth::silent;
    bool lacks_term = false;  ///< A term is denied or never spoken of, and not only a value or a question
    bool is_clinical = false; ///< It rests on a term or a value, and not only on age, sex or consent
    bool is_assumed = false;
    std::vector<std::int32_t> evidence;
};

/// One patient's observations of one probe, oldest first.
using Sightings = std::span<const Observation* const>;

// `today` is the day from which windows count back. A proof may settle a term only if `may_be_denied` stays false.
/// Unless the term `is_wanted`, "diabetes" casts no doubt on type 1 in a patient who is known to have type 2.
Outcome term_outcome(const Rule& test, Sightings seen, std::int32_t today, bool is_wanted, bool& may_be_denied);
Outcome measure_outcome(const Rule& test, const Measure* measure, Sightings seen, std::int32_t today);
Outcome age_outcome(const Rule& test, Sightings seen, std::int32_t today);
/// Of sex, consent and words: the latest observation decides.
Outcome latest_outcome(const Rule& test, Sightings seen);

} // namespace fcm::trials
