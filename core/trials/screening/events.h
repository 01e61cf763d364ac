#pragma once

#include "core/trials/screening/outcome.h"
#include "core/trials/screening/plan.h"

// When things happened: for a time since, a number of times, an order, and outcomes.
namespace fcm::trials {

/// One time that something happened, or may have.
struct ClinicalEvent {
    double first = 0; ///< The Julian days between which it did
    double last = 0;
    bool is_sure = false;
    const Observation* source = nullptr;
};

/// Notes repeat themselves, so a mention that gives no date is a sure event only if it is the first of its concept.
std::vector<ClinicalEvent> events_of(const Rule& test, const Probe& probe, Sightings seen, Today today);

/// For a test with a time since, or a number of times. `plain` is its outcome without those.
Outcome timed_outcome(const Rule& test, Outcome plain, std::span<const ClinicalEvent> events, Sightings seen,
                      Today today);
Outcome sequence_outcome(const Rule& sequence, std::span<const ClinicalEvent> later,
                         std::span<const ClinicalEvent> earlier);

} // namespace fcm::trials
