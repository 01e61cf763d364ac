#include "core/trials/screening/outcome.h"

namespace fcm::trials {
namespace {

Outcome settled(Truth truth, const Observation& by, bool is_clinical = true) {
    return {.truth = truth, .is_clinical = is_clinical, .evidence = {by.evidence}};
}

double days_since(const Observation& observation, std::int32_t today) {
    return observation.day == undated || today == undated ? 0 : today - observation.day;
}

Truth is_within(const Rule& test, const Observation& observation, std::int32_t today) {
    if (!test.window) {
        return Truth::yes;
    }
    const double left = (test.window->count * days_in(test.window->unit)) - days_since(observation, today);
    return observation.most_ago <= left ? Truth::yes : observation.least_ago > left ? Truth::no : Truth::open;
}

Truth compare(const Bounds& limit, const Bounds& value) {
    return limit.holds(value) ? Truth::yes : limit.overlaps(value) ? Truth::open : Truth::no;
}

/// Null comes before everything.
bool is_in_later_note(const Observation* one, const Observation* other) {
    return one != nullptr &&
           (other == nullptr || std::tie(one->day, one->sequence) > std::tie(other->day, other->sequence));
}

} // namespace

Outcome term_outcome(const Rule& test, Sightings seen, std::int32_t today, bool is_wanted, bool& may_be_denied) {
    const bool is_current = test.claim <= Claim::has_now && !test.window;
    // The latest observation of each sort.
    const Observation* affirmed = nullptr;
    const Observation* doubtful = nullptr;
    const Observation* suspected = nullptr;
    const Observation* denied = nullptr;
    const Observation* maybe_denied = nullptr;
    const Observation* too_old = nullptr;
    std::set<ConceptIndex> explained;
    for (const Observation* each : seen) {
        if (each->signal == Signal::sibling && !is_wanted) {
            explained.insert(each->parent);
        }
    }
    for (const Observation* each : seen) {
        const Signal signal = each->signal;
        if (signal == Signal::sibling || (signal == Signal::doubtful && explained.contains(each->parent))) {
            continue;
        }
        const Truth is_recent = is_within(test, *each, today);
        if (signal == Signal::maybe_denied) {
            maybe_denied = each;
        } else if (signal == Signal::denied || (signal == Signal::stopped && is_current)) {
            denied = each;
        } else if (is_recent == Truth::no) {
            too_old = signal == Signal::affirmed || signal == Signal::stopped ? each : too_old;
        } else if (signal == Signal::suspected && test.claim != Claim::may_have) {
            suspected = each;
        } else {
            const bool is_sure = signal != Signal::doubtful && is_recent == Truth::yes &&
                                 !(test.claim == Claim::has_now && each->is_history);
            (is_sure ? affirmed : doubtful) = each;
        }
    }
    may_be_denied = maybe_denied != nullptr;
    // Within one note, an affirmation outweighs a denial: "asthma; no asthma attacks".
    if (affirmed != nullptr && !(is_current && is_in_later_note(denied, affirmed))) {
        const bool may_have_ended = is_current && is_in_later_note(maybe_denied, affirmed);
        return may_have_ended ? settled(Truth::open, *maybe_denied) : settled(Truth::yes, *affirmed);
    }
    if (doubtful != nullptr && !(is_current && is_in_later_note(denied, doubtful))) {
        return settled(Truth::open, *doubtful);
    }
    if (is_in_later_note(suspected, denied)) {
        return settled(Truth::open, *suspected);
    }
    if (too_old != nullptr || denied != nullptr) {
        Outcome absent = settled(Truth::no, too_old != nullptr ? *too_old : *denied);
        absent.lacks_term = true;
        return absent;
    }
    return {.lacks_term = true};
}

Outcome measure_outcome(const Rule& test, const Measure* measure, Sightings seen, std::int32_t today) {
    const auto recency = [](const Observation* each) {
        return std::tuple(static_cast<double>(each->day) - each->least_ago, each->sequence, !each->is_history, each);
    };
    if (seen.empty()) {
        return {};
    }
    const Observation& latest = *std::ranges::max(seen, {}, recency);
    // A masked value in the same note may or may not be the later one.
    const bool is_hidden = std::ranges::any_of(seen, [&](const Observation* each) {
        return each->signal == Signal::doubtful && !is_in_later_note(&latest, each);
    });
    const Truth is_recent = is_within(test, latest, today);
    if (is_recent == Truth::no && !is_hidden) {
        return {.evidence = {latest.evidence}};
    }
    Bounds limit = test.bounds;
    if (measure != nullptr) {
        const auto unit = std::ranges::find(measure->units, test.unit, &Measure::Unit::name);
        limit = unit == measure->units.end() ? limit : converted(limit, *unit);
    }
    return settled(is_hidden || is_recent == Truth::open ? Truth::open : compare(limit, latest.value), latest);
}

Outcome age_outcome(const Rule& test, Sightings seen, std::int32_t today) {
    if (seen.empty()) {
        return {};
    }
    // Ages count in whole units: someone is 65 until they are 66.
    constexpr double slack = 1e-6;
    const Observation& latest = *seen.back();
    const double unit = days_in(test.unit);
    const double elapsed = days_since(latest, today);
    const double least = (latest.value.low + elapsed) / unit;
    const double most = (latest.value.high + elapsed) / unit;
    const bool is_whole =
        std::floor(test.bounds.low) == test.bounds.low && std::floor(test.bounds.high) == test.bounds.high;
    const Bounds age =
        is_whole ? Bounds{std::floor(least + slack), std::floor(most - slack)} : Bounds{least, most - slack};
    return settled(compare(test.bounds, age), latest, false);
}

Outcome latest_outcome(const Rule& test, Sightings seen) {
    if (seen.empty()) {
        return {};
    }
    const Observation& latest = *seen.back();
    const bool is_so = test.kind == RuleKind::sex ? (latest.value.low == 1) == (test.subject == "female")
                                                  : latest.signal == Signal::affirmed;
    return settled(latest.signal == Signal::doubtful ? Truth::open
                   : is_so                           ? Truth::yes
                                                     : Truth::no,
                   latest, test.kind == RuleKind::wording);
}

} // namespace fcm::trials
