#pragma once

#include "core/workflows/trials/record_scan.h"

// Screening a workspace. Results are exact and keep the patients' ids, so they are for the hospital that holds them.

namespace fcm {

/// A CriterionResult without its evidence.
struct CriterionStanding {
    Finding finding = Finding::unknown;
    Prospect prospect = Prospect::likely;
    bool is_unchecked = false;
};

struct ScreenedPatient : ScannedPatient {
    std::string name; ///< Only from screen_trial, and only if a record gives it
    PatientSummary summary;
    Prospect prospect = Prospect::ruled_out;
    double score = 0;
    std::vector<CriterionStanding> criteria;
    bool is_new = false; ///< A candidate by the imports since the list was last seen
    TrialDecision decision;
    bool has_new_notes = false; ///< Since the decision
    std::optional<double> model_score;

    /// The clinician's word, or without one the rules'. Nobody who has died is listed.
    [[nodiscard]] bool is_listed() const {
        return decision.choice == Choice::undecided ? is_candidate(prospect)
                                                    : decision.choice == Choice::confirmed && !summary.is_deceased;
    }
};

CriterionStanding standing_of(const CriterionResult& result);

struct Screening {
    std::vector<ScreenedPatient> patients; ///< The best first, and without those who opted out
    std::int64_t notes = 0;
    std::int64_t foreign_notes = 0; ///< Which were not read
    std::int64_t opted_out = 0;     ///< Patients

    [[nodiscard]] std::int64_t count(Prospect prospect) const {
        return std::ranges::count(patients, prospect, &ScreenedPatient::prospect);
    }
};

/// By the rules alone.
Screening screen_workspace(Project& project, const Trial& trial, const ScreenScope& scope = {},
                           const Progress& progress = {});
/// With the clinicians' decisions, the patients' names, and who is new.
Screening screen_trial(Project& project, TrialKey trial, const ScreenScope& scope = {}, const Progress& progress = {});

/// Screens some patients again, now with the sentences that show each finding.
std::vector<PatientResult> explain_patients(Project& project, const Trial& trial,
                                            std::span<const ScreenedPatient> patients, const ScreenScope& scope = {},
                                            const Progress& progress = {});

/// For the hospital alone: the name, age, sex and last visit, and the reason, maker and time of any decision.
nlohmann::ordered_json who_json(const ScreenedPatient& patient);

/// What one criterion costs a trial.
struct FunnelStep {
    std::int64_t left = 0;             ///< Who are still candidates after it and those above it
    std::int64_t lost = 0;             ///< Of those who reached it
    std::int64_t lost_by_it_alone = 0; ///< Who would be candidates without it
    std::int64_t unknown = 0;          ///< Of those left, for whom it is unknown or was not checked
};

struct Funnel {
    std::int64_t screened = 0;
    std::int64_t deceased = 0;     ///< They go first
    std::vector<FunnelStep> steps; ///< One for each criterion
};

/// `hospital` is empty for all.
Funnel funnel_of(const Screening& screening, std::size_t criteria, std::string_view hospital = {});

/// By id, in any spelling. `hospital` may be empty unless two have the id. Throws Error.
const ScreenedPatient& find_patient(const Screening& screening, std::string_view id, std::string_view hospital = {});

} // namespace fcm
