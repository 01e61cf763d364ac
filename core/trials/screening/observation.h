#pragma once

#include "core/trials/screening/findings.h"
#include "core/trials/screening/plan.h"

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

/// What its source says of how long a thing lasts.
enum class Course : std::uint8_t {
    noted, ///< It is from a note. The rest are coded.
    recorded,
    active,
    ended,
};

/// One thing that one note, or one coded fact, says. A note without a date counts as the oldest for "latest", and as
/// the newest for a time window.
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
    ConceptIndex parent = no_concept;        ///< As in Link
    ConceptIndex concept_index = no_concept; ///< Of a term, as it shows
    float began_ago = 0;                     ///< How many days before the note it had begun, at least
    std::int32_t end_day = undated;          ///< Of what has ended, if it is known
    Course course = Course::noted;
    bool is_drug = false;
    bool is_dated = false; ///< By its own words or its code, and not only by its note
    bool is_new = false;   ///< From an import that nobody has looked at

    [[nodiscard]] bool is_coded() const { return course != Course::noted; }
};

/// The day from which windows count back.
struct Today {
    std::int32_t day = undated;
    bool is_chosen = false; ///< Rather than the patient's latest, so that the records may know what came after it
};

struct PatientRecord {
    std::vector<Observation> observations; ///< In notes
    std::vector<Observation> coded;        ///< By note, as the notes were added
    std::vector<Evidence> evidence;
    std::int32_t first_day = std::numeric_limits<std::int32_t>::max();
    std::int32_t last_day = undated;
    std::int32_t last_seen_day = undated; ///< Without the new records
    std::uint32_t notes = 0;
    bool has_seen_records = false;
    bool has_codes = false;
    bool has_visits = false; ///< Coded ones

    /// Notes that it has a record of that day.
    void extend(std::int32_t day, bool is_new) {
        first_day = std::min(first_day, day);
        last_day = std::max(last_day, day);
        last_seen_day = std::max(last_seen_day, is_new ? undated : day);
        has_seen_records |= !is_new;
    }
};

} // namespace fcm::trials
