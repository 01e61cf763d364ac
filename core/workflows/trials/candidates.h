#pragma once

#include "core/trials/screening/screener.h"
#include "core/workflows/project.h"
#include "core/workspace/trial_store.h"

// Screening a workspace. Results are exact and keep the patients' ids, so they are for the hospital that holds them.

namespace fcm {

struct ScreenedPatient {
    std::string id;
    std::string hospital; ///< Of their first note
    Person person;
    std::set<std::string> hospitals;
    std::vector<NoteKey> notes;
    Prospect prospect = Prospect::ruled_out;
    double score = 0;
    std::vector<Finding> findings; ///< One for each criterion
    Choice choice = Choice::undecided;
    bool has_new_notes = false; ///< Since the choice
    std::optional<double> model_score;

    [[nodiscard]] bool is_at(std::string_view name) const {
        return std::ranges::contains(hospitals, folded_name(name), folded_name);
    }
    /// The clinician's word, or without one the rules'.
    [[nodiscard]] bool is_listed() const {
        return choice == Choice::undecided ? is_candidate(prospect) : choice == Choice::confirmed;
    }
};

struct ScreenScope {
    /// Screens what a reader at this masking level would learn. By default, the notes as written.
    std::optional<int> level;
    std::string as_of; ///< As in ScreenOptions
    /// Leaves out what is drawn from other patients: adaptive masking, and decisions on every occurrence. A person is
    /// screened at each of their hospitals by itself. Whatever ε is to cover must be screened so.
    bool keeps_patients_apart = false;
};

struct Screening {
    std::vector<ScreenedPatient> patients; ///< The best first, and without those who opted out
    std::int64_t notes = 0;
    std::int64_t foreign_notes = 0; ///< Which were not read
    std::int64_t opted_out = 0;     ///< Patients

    [[nodiscard]] std::int64_t count(Prospect prospect) const {
        return std::ranges::count(patients, prospect, &ScreenedPatient::prospect);
    }
};

/// One pass over the notes, with a screening for each of the `levels`. The level of `scope` is not used.
std::vector<Screening> screen_at_levels(Project& project, const Trial& trial,
                                        std::span<const std::optional<int>> levels, const ScreenScope& scope,
                                        const Progress& progress = {});
/// By the rules alone.
Screening screen_workspace(Project& project, const Trial& trial, const ScreenScope& scope = {},
                           const Progress& progress = {});
/// With the clinicians' choices.
Screening screen_trial(Project& project, TrialKey trial, const ScreenScope& scope = {}, const Progress& progress = {});

/// Screens some patients again, now with the sentences that show each finding.
std::vector<PatientResult> explain_patients(Project& project, const Trial& trial,
                                            std::span<const ScreenedPatient> patients, const ScreenScope& scope = {},
                                            const Progress& progress = {});

/// By id, in any spelling. `hospital` may be empty unless two have the id. Throws Error.
const ScreenedPatient& find_patient(const Screening& screening, std::string_view id, std::string_view hospital = {});

} // namespace fcm
