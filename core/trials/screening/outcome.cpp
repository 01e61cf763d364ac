#include "core/trials/screening/outcome.h"
#include <QDate>

namespace fcm::trials {
namespace {

/// For how long something that ended, at a time that is not recorded, may have gone on.
constexpr double longest_unrecorded_course = 365;

double days_since(std::int32_t day, Today today) {
    return day == undated || today.day == undated ? 0 : today.day - day;
}

/// For how many days after its own something is sure to have gone on, and may have. A disease that is still on the
/// problem list may be no more than an old event.
std::pair<double, double> duration_of(const Observation& observation) {
    double longest = observation.course == Course::active ? unbounded : 0;
    if (observation.course == Course::ended && observation.end_day != undated && observation.day != undated) {
        longest = observation.end_day - observation.day;
    } else if (observation.course == Course::ended || (observation.course == Course::recorded && observation.is_drug)) {
        return {0, longest_unrecorded_course};
    }
    return {observation.is_drug ? longest : 0, longest};
}

Truth is_within(const Rule& test, const Observation& observation, Today today) {
    if (!test.window) {
        return Truth::yes;
    }
    const double left = test.window->days() - days_since(observation.day, today);
    const auto [lasted, may_have_lasted] = duration_of(observation);
    if (std::isinf(lasted) || observation.most_ago - lasted <= left) {
        return Truth::yes;
    }
    return observation.least_ago - may_have_lasted > left ? Truth::no : Truth::open;
}

bool is_over(const Observation& observation, Today today) {
    if (observation.course != Course::ended) {
        return false;
    }
    if (observation.end_day == undated) {
        return !today.is_chosen || days_since(observation.day, today) > longest_unrecorded_course;
    }
    return observation.end_day <= today.day;
}

/// What the coded facts say of each concept, by which a note's bare mention of it is understood.
class CodedCourses {
public:
    CodedCourses(Sightings seen, Today today) {
        for (const Observation* each : seen) {
            if (each->is_coded() && each->signal <= Signal::doubtful && !each->is_history) {
                Known& known = known_.try_emplace(each->concept_index, each->day).first->second;
                known.goes_on |= !is_over(*each, today);
                known.last_day = std::max({known.last_day, each->day, each->end_day});
                known.has_unknown_end |= each->course == Course::ended && each->end_day == undated;
            }
        }
    }

    /// Whether the mention only repeats a coded fact, which says better when it was.
    [[nodiscard]] bool repeats(const Observation& mention, const Rule& test) const {
        const auto found = known_.find(mention.concept_index);
        if (found == known_.end() || mention.is_coded() || mention.is_dated || mention.signal > Signal::doubtful) {
            return false;
        }
        const Known& known = found->second;
        if (mention.is_history) {
            return mention.day == undated || known.first_day <= mention.day;
        }
        return !known.goes_on && !test.window && test.claim <= Claim::has_now && mention.day <= known.last_day;
    }

    /// Whether the mention is of a drug that has been stopped, though nobody recorded when. Lists are copied forward.
    [[nodiscard]] bool doubts(const Observation& mention) const {
        const auto found = known_.find(mention.concept_index);
        return found != known_.end() && !mention.is_coded() && !found->second.goes_on && found->second.has_unknown_end;
    }

private:
    struct Known {
        std::int32_t first_day = undated;
        std::int32_t last_day = undated;
        bool goes_on = false;
        bool has_unknown_end = false;
    };

    std::map<ConceptIndex, Known> known_;
};

Truth compare(const Bounds& limit, const Bounds& value) {
    if (limit.holds(value)) {
        return Truth::yes;
    }
    return limit.overlaps(value) ? Truth::open : Truth::no;
}

/// Null comes before everything.
bool is_in_later_note(const Observation* one, const Observation* other) {
    return one != nullptr &&
           (other == nullptr || std::tie(one->day, one->sequence) > std::tie(other->day, other->sequence));
}

/// The latest observation of each sort.
struct LatestSightings {
    const Observation* affirmed = nullptr;
    const Observation* active = nullptr; ///< Coded so, which no note can simply overrule
    const Observation* doubtful = nullptr;
    const Observation* suspected = nullptr;
    const Observation* denied = nullptr;
    const Observation* maybe_denied = nullptr;
    const Observation* too_old = nullptr;
    const Observation* ended = nullptr;
};

bool is_current(const Rule& test) { return test.claim <= Claim::has_now && !test.window; }

bool is_sure(const Observation& observation, const Rule& test, Today today) {
    const bool is_stale =
        observation.course == Course::recorded && days_since(observation.day, today) > longest_unrecorded_course;
    return observation.signal != Signal::doubtful &&
           !(test.claim == Claim::has_now && (observation.is_history || is_stale));
}

/// That a drug may have been stopped matters only to a test of the present or of a window.
bool may_be_stopped(const Observation& observation, const Rule& test, const CodedCourses& coded) {
    return (is_current(test) || test.window) && coded.doubts(observation);
}

/// Whether the test asks for what goes on, and this is over or has outlasted its longest course.
bool no_longer_counts(const Observation& observation, const Step& term, Today today) {
    const Rule& test = term.rule;
    const bool is_past = std::isfinite(term.longest_course) &&
                         (observation.is_history || days_since(observation.day, today) > term.longest_course);
    return (is_current(test) || (test.claim == Claim::may_have && !test.window)) &&
           (is_over(observation, today) || is_past);
}

/// Makes the observation the latest of its sort, if it has one.
void add_sighting(LatestSightings& latest, const Observation& observation, const Step& term, const CodedCourses& coded,
                  Today today) {
    const Rule& test = term.rule;
    const Signal signal = observation.signal;
    const Truth is_recent = is_within(test, observation, today);
    if (signal == Signal::maybe_denied) {
        latest.maybe_denied = &observation;
    } else if (signal == Signal::denied || (signal == Signal::stopped && is_current(test))) {
        latest.denied = &observation;
    } else if (no_longer_counts(observation, term, today)) {
        if (signal == Signal::affirmed) {
            latest.ended = &observation;
        }
    } else if (is_recent == Truth::no) {
        if (signal == Signal::affirmed || signal == Signal::stopped) {
            latest.too_old = &observation;
        }
    } else if (signal == Signal::suspected && test.claim != Claim::may_have) {
        if (!is_over(observation, today)) {
            latest.suspected = &observation;
        }
    } else if (is_recent == Truth::yes && is_sure(observation, test, today) &&
               !may_be_stopped(observation, test, coded)) {
        latest.affirmed = &observation;
        if (observation.course == Course::active) {
            latest.active = &observation;
        }
    } else {
        latest.doubtful = &observation;
    }
}

LatestSightings latest_sightings(const Step& term, Sightings seen, Today today, bool is_wanted) {
    std::set<ConceptIndex> explained;
    for (const Observation* each : seen) {
        if (each->signal == Signal::sibling && !is_wanted) {
            explained.insert(each->parent);
        }
    }
    const CodedCourses coded(seen, today);
    LatestSightings latest;
    for (const Observation* each : seen) {
        const Signal signal = each->signal;
        if (signal == Signal::sibling || (signal == Signal::doubtful && explained.contains(each->parent)) ||
            coded.repeats(*each, term.rule)) {
            continue;
        }
        add_sighting(latest, *each, term, coded, today);
    }
    return latest;
}

} // namespace

Outcome settled(Truth truth, const Observation& by, bool is_clinical) {
    return {.truth = truth, .is_clinical = is_clinical, .evidence = std::vector(by.evidence < 0 ? 0 : 1, by.evidence)};
}

Outcome term_outcome(const Step& term, Sightings seen, Today today, bool is_wanted, bool& may_be_denied) {
    const Rule& test = term.rule;
    if (seen.empty()) {
        return {.lacks_term = true};
    }
    const auto [affirmed, active, doubtful, suspected, denied, maybe_denied, too_old, ended] =
        latest_sightings(term, seen, today, is_wanted);
    may_be_denied = maybe_denied != nullptr;
    // Within one note, an affirmation outweighs a denial: "asthma; no asthma attacks".
    const auto stands = [&](const Observation* one) {
        return one != nullptr && !(is_current(test) && is_in_later_note(denied, one));
    };
    if (stands(affirmed)) {
        const bool may_have_ended = is_current(test) && is_in_later_note(maybe_denied, affirmed);
        Outcome shown = may_have_ended ? settled(Truth::open, *maybe_denied) : settled(Truth::yes, *affirmed);
        shown.evidence.insert(shown.evidence.end(), active != nullptr && active->evidence >= 0 ? 1 : 0,
                              active != nullptr ? active->evidence : 0);
        return shown;
    }
    if (active != nullptr) {
        Outcome conflict = settled(Truth::open, *denied);
        conflict.evidence.push_back(active->evidence);
        return conflict;
    }
    if (stands(doubtful)) {
        return settled(Truth::open, *doubtful);
    }
    if (is_in_later_note(suspected, denied)) {
        return settled(Truth::open, *suspected);
    }
    for (const Observation* against : {too_old, denied, ended}) {
        if (against != nullptr) {
            Outcome absent = settled(Truth::no, *against);
            absent.lacks_term = true;
            absent.has_ended = against == ended;
            return absent;
        }
    }
    return {.lacks_term = true};
}

Bounds limit_of(const Rule& test, const Measure* measure) {
    if (measure == nullptr) {
        return test.bounds;
    }
    const auto unit = std::ranges::find(measure->units, test.unit, &Measure::Unit::name);
    return unit == measure->units.end() ? test.bounds : converted(test.bounds, *unit);
}

Outcome measure_outcome(const Rule& test, const Measure* measure, Sightings seen, Today today) {
    if (seen.empty()) {
        return {.lacks_value = true};
    }
    // Nobody knows when an earlier value that a note quotes was taken, so any coded one is better.
    const bool has_coded = std::ranges::any_of(seen, &Observation::is_coded);
    const auto recency = [&](const Observation* each) {
        return std::tuple(!(has_coded && each->is_history && !each->is_dated),
                          static_cast<double>(each->day) - each->least_ago, each->sequence, !each->is_history, each);
    };
    const Observation& latest = *std::ranges::max(seen, {}, recency);
    // A masked value in the same note may or may not be the later one.
    const bool is_hidden = std::ranges::any_of(seen, [&](const Observation* each) {
        return each->signal == Signal::doubtful && !is_in_later_note(&latest, each);
    });
    const Truth is_recent = is_within(test, latest, today);
    if (is_recent == Truth::no && !is_hidden) {
        return {.lacks_value = true, .evidence = {latest.evidence}};
    }
    return settled(is_hidden || is_recent == Truth::open ? Truth::open : compare(limit_of(test, measure), latest.value),
                   latest);
}

const Observation& best_of(Sightings seen) {
    const auto coded = std::ranges::find_last_if(
        seen, [](const Observation* each) { return each->is_coded() && each->least_ago == 0; });
    return coded.empty() ? *seen.back() : *coded.front();
}

std::optional<Bounds> age_on(Sightings seen, Today today) {
    if (seen.empty()) {
        return std::nullopt;
    }
    const Observation& given = best_of(seen);
    if (!given.is_coded()) {
        const double elapsed = days_since(given.day, today);
        return Bounds{given.value.low + elapsed, given.value.high + elapsed};
    }
    if (today.day == undated) {
        return std::nullopt;
    }
    const auto age_if_born = [&](std::int32_t day) {
        const QDate birth = QDate::fromJulianDay(day);
        const QDate now = QDate::fromJulianDay(today.day);
        const int years = now.year() - birth.year() - (birth.addYears(now.year() - birth.year()) > now ? 1 : 0);
        return (years * days_in("years")) + static_cast<double>(birth.addYears(years).daysTo(now));
    };
    constexpr double within_the_day = 0.1;
    return Bounds{age_if_born(given.day - static_cast<std::int32_t>(given.least_ago)),
                  age_if_born(given.day) + within_the_day};
}

Outcome age_outcome(const Rule& test, Sightings seen, Today today) {
    const auto days = age_on(seen, today);
    if (!days) {
        return {.lacks_value = true};
    }
    // Ages count in whole units: someone is 65 until they are 66.
    constexpr double slack = 1e-6;
    const double least = days->low / days_in(test.unit);
    const double most = days->high / days_in(test.unit);
    const bool is_whole =
        std::floor(test.bounds.low) == test.bounds.low && std::floor(test.bounds.high) == test.bounds.high;
    const Bounds age =
        is_whole ? Bounds{std::floor(least + slack), std::floor(most - slack)} : Bounds{least, most - slack};
    return settled(compare(test.bounds, age), best_of(seen), false);
}

Outcome latest_outcome(const Rule& test, Sightings seen) {
    if (seen.empty()) {
        return {.lacks_value = test.kind == RuleKind::sex};
    }
    const Observation& latest = test.kind == RuleKind::sex ? best_of(seen) : *seen.back();
    const bool is_so = test.kind == RuleKind::sex ? (latest.value.low == 1) == (test.subject == "female")
                                                  : latest.signal == Signal::affirmed;
    const bool is_clinical = test.kind == RuleKind::wording;
    if (latest.signal == Signal::doubtful) {
        return settled(Truth::open, latest, is_clinical);
    }
    return settled(is_so ? Truth::yes : Truth::no, latest, is_clinical);
}

} // namespace fcm::trials
