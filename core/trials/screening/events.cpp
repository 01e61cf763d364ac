#include "core/trials/screening/events.h"

namespace fcm::trials {

namespace {

Outcome with_truth(Truth truth, Outcome outcome) {
    outcome.truth = truth;
    return outcome;
}

/// "Has had it for at least".
Truth has_lasted(double latest_start, Sightings seen, Today today) {
    bool is_onset_known = false;
    bool may_be_older = false;
    for (const Observation* each : seen) {
        const double day = each->day == undated ? today.day : each->day;
        if (each->signal == Signal::affirmed && day - std::max(each->began_ago, each->least_ago) <= latest_start) {
            return Truth::yes;
        }
        is_onset_known |= each->is_dated && each->course != Course::recorded && day - each->most_ago > latest_start;
        may_be_older |= each->signal <= Signal::doubtful && each->day != undated && day <= latest_start;
    }
    return is_onset_known && !may_be_older ? Truth::no : Truth::open;
}

/// "Last had it at least so long ago".
Truth is_long_past(double latest_day, std::span<const ClinicalEvent> events) {
    if (std::ranges::any_of(events,
                            [&](const ClinicalEvent& each) { return each.is_sure && each.first > latest_day; })) {
        return Truth::no;
    }
    const bool is_clear =
        std::ranges::all_of(events, [&](const ClinicalEvent& each) { return each.last <= latest_day; });
    return is_clear && !events.empty() ? Truth::yes : Truth::open;
}

/// Only coded events can be counted: two notes may tell of one, and one note of several.
Truth is_often(int least, std::span<const ClinicalEvent> events) {
    std::set<double> days;
    bool may_be_more = false;
    for (const ClinicalEvent& event : events) {
        if (event.is_sure && event.source->is_coded()) {
            days.insert(event.first);
        } else {
            may_be_more = true;
        }
    }
    if (std::cmp_greater_equal(days.size(), least)) {
        return Truth::yes;
    }
    return may_be_more ? Truth::open : Truth::no;
}

std::set<ConceptIndex> coded_with_dates(Sightings seen) {
    std::set<ConceptIndex> coded;
    for (const Observation* each : seen) {
        if (each->is_coded() && each->is_dated && each->signal <= Signal::doubtful) {
            coded.insert(each->concept_index);
        }
    }
    return coded;
}

bool tells_of_event(Signal signal, Claim claim) {
    return signal == Signal::affirmed || signal == Signal::stopped ||
           (signal == Signal::suspected && claim == Claim::may_have);
}

} // namespace

std::vector<ClinicalEvent> events_of(const Rule& test, const Probe& probe, Sightings seen, Today today) {
    const Bounds limit = limit_of(test, probe.measure);
    const double start = test.window && today.day != undated ? today.day - test.window->days() : -unbounded;
    std::vector<ClinicalEvent> events;
    std::set<ConceptIndex> known;
    const auto coded = coded_with_dates(seen);
    for (const Observation* each : seen) {
        const bool is_value = test.kind == RuleKind::measure;
        const bool is_told = tells_of_event(each->signal, test.claim);
        if ((!is_told && each->signal != Signal::doubtful) || (is_value && is_told && !limit.overlaps(each->value))) {
            continue;
        }
        const bool is_first = known.insert(each->concept_index).second;
        const bool is_bare = test.kind == RuleKind::term && !each->is_dated;
        // What is coded on a later day may first show in a note.
        if (is_bare && !each->is_coded() && coded.contains(each->concept_index) && (!is_first || each->is_history)) {
            continue;
        }
        ClinicalEvent event{-unbounded, unbounded, false, each};
        if (each->day != undated) {
            event.first = each->day - static_cast<double>(each->most_ago);
            event.last = each->day - static_cast<double>(each->least_ago);
            event.is_sure =
                is_told && event.first >= start && (!is_bare || is_first) && (!is_value || limit.holds(each->value));
        }
        if (event.last >= start) {
            events.push_back(event);
        }
    }
    return events;
}

Outcome timed_outcome(const Rule& test, Outcome plain, std::span<const ClinicalEvent> events, Sightings seen,
                      Today today) {
    Truth truth = test.kind == RuleKind::measure && !events.empty() ? Truth::yes : plain.truth;
    const auto narrow = [&](Truth further) { truth = further == Truth::yes || truth == Truth::no ? truth : further; };
    if (truth != Truth::yes && truth != Truth::open) {
        return plain;
    }
    if (test.least > 1) {
        narrow(is_often(test.least, events));
    }
    if (test.since) {
        // Notes without dates still say how long ago.
        const double latest = static_cast<double>(today.day) - test.since->days();
        narrow(test.kind == RuleKind::term && test.claim <= Claim::has_now ? has_lasted(latest, seen, today)
                                                                           : is_long_past(latest, events));
    }
    for (const ClinicalEvent& event : events | std::views::reverse | std::views::take(std::max(test.least, 2))) {
        plain.evidence.push_back(event.source->evidence);
    }
    return with_truth(truth, std::move(plain));
}

Outcome sequence_outcome(const Rule& sequence, std::span<const ClinicalEvent> later,
                         std::span<const ClinicalEvent> earlier) {
    const double gap = sequence.window ? sequence.window->days() : unbounded;
    if (later.empty() || earlier.empty()) {
        return {.lacks_term = true};
    }
    const auto both = [](Truth truth, const ClinicalEvent& one, const ClinicalEvent& other) {
        return Outcome{.truth = truth, .is_clinical = true, .evidence = {one.source->evidence, other.source->evidence}};
    };
    // Most are of one sure day, and only the nearest of those matters.
    std::map<double, const ClinicalEvent*> exact;
    std::vector<const ClinicalEvent*> rough;
    for (const ClinicalEvent& event : earlier) {
        if (event.is_sure && event.first == event.last) {
            exact.emplace(event.first, &event);
        } else {
            rough.push_back(&event);
        }
    }
    Outcome best = both(Truth::no, later.back(), earlier.back());
    for (const ClinicalEvent& after : later) {
        auto others = rough;
        for (const double day : {after.first, after.last}) {
            if (const auto next = exact.lower_bound(day); next != exact.begin()) {
                others.push_back(std::prev(next)->second);
            }
        }
        for (const ClinicalEvent* before : others) {
            if (after.is_sure && before->is_sure && after.first > before->last && after.last - before->first <= gap) {
                return both(Truth::yes, after, *before);
            }
            if (best.truth == Truth::no && after.last > before->first && after.first - before->last <= gap) {
                best = both(Truth::open, after, *before);
            }
        }
    }
    return best;
}

} // namespace fcm::trials
