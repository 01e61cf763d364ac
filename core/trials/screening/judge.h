#pragma once

#include "core/trials/screening/events.h"

namespace fcm::trials {

/// What one patient's records say to a plan, on one day.
class Judge {
public:
    /// `day` is `undated` for that of the latest record. The plan and the record must outlive it.
    Judge(const Plan& plan, const PatientRecord& record, std::int32_t day, bool reads_new_records = true);

    /// `is_wanted` says whether the patient is the better placed if the step holds.
    [[nodiscard]] Outcome outcome(const Step& step, bool is_wanted) const;
    /// In three-valued logic, so that a rule and its negation are unknown for the same patients.
    [[nodiscard]] Finding answer(const Step& step) const;
    /// Of a test, or of any of several.
    [[nodiscard]] std::vector<ClinicalEvent> events(const Step& step) const;
    /// Without coded visits, nothing shows that a patient was never admitted.
    [[nodiscard]] bool can_tell(const Step& step) const;
    [[nodiscard]] PatientSummary summary() const;
    /// Null for the living.
    [[nodiscard]] const Observation* death() const;

private:
    [[nodiscard]] Sightings sightings(ProbeIndex probe) const;
    [[nodiscard]] Outcome test_outcome(const Step& step, bool is_wanted) const;
    [[nodiscard]] Outcome inferred_outcome(const Step& term, Sightings seen, bool is_wanted) const;

    const Plan& plan_;
    const PatientRecord& record_;
    Today today_;
    std::vector<const Observation*> sorted_;
};

/// A patient's standing for a trial.
PatientResult rank_patient(const Plan& plan, const PatientRecord& record, const Judge& judge);

} // namespace fcm::trials
