#pragma once

#include "core/trials/screening/plan.h"
#include "core/trials/screening/screener.h"

namespace fcm::trials {

enum class Signal : std::uint8_t {
    affirmed,  ///< Also a value that was read
    suspected, ///< The term asked for, but only as a possibility
    doubtful,  ///< Something that may or may not be what is asked for
    denied,
    stopped,      ///< Had once, and no longer: "quit smoking"
    maybe_denied, ///< A masked term that is negated or stopped
    sibling,      ///< Another kind of the term's parent: type 2 diabetes, where type 1 is asked for
};

/// Where a note has no date, it counts as the oldest for "latest", and as the newest for a time window.
inline constexpr std::int32_t undated = std::numeric_limits<std::int32_t>::min();

/// One thing that one note says.
struct Observation {
    ProbeIndex probe = 0;
    Signal signal = Signal::affirmed;
    bool is_history = false;
    std::int32_t day = undated; ///< Of the note, as a Julian day
    std::uint32_t sequence = 0; ///< Of the note among the patient's, which orders those of one day
    std::int32_t evidence = -1; ///< Its position among the patient's, if it is kept
    /// How many days before the note it happened, at least and at most.
    float least_ago = 0;
    float most_ago = 0;
    /// A measure in its first unit, an age in days, or 1 for female and 0 for male.
    Bounds value;
    ConceptIndex parent = no_concept; ///< As in Link
};

struct PatientRecord {
    std::vector<Observation> observations; ///< By note, as the notes were added
    std::vector<Evidence> evidence;
    std::int32_t last_day = undated;
    std::uint32_t notes = 0;
};

} // namespace fcm::trials
