#pragma once

#include "core/federation/cohort.h"

namespace fcm {

/// How a study spends its budget. It follows from the settings and the number of sites, never from a patient.
/// Noise is a deviation in units of the most that one patient can change the release. Without privacy every noise is
/// 0, and every ε infinite.
struct PrivacyPlan {
    double noise = 0;            ///< σ of a training step, or of an update
    double statistics_share = 0; ///< Of the budget, for a site's size, context and frame, and the choice of labels
    double epsilon = 0;          ///< By the PLD accountant: what is charged. Never above the study's.
    double rdp_epsilon = 0;
    double delta = 0;

    /// With secure sum, `epsilon` holds only if `honest_sites` sites add their noise and keep it secret.
    bool is_conditional = false;
    int honest_sites = 0;
    double epsilon_against_one_site = 0; ///< A curious site knows its own noise. Without secure sum, `epsilon`.
    double epsilon_without_trust = 0;    ///< All the other sites collude. Without secure sum, `epsilon`.

    double size_noise = 0;
    double context_noise = 0; ///< 0 when the strategy needs no context
    double label_noise = 0;   ///< 0 when the study names its labels
    double label_delta = 0;   ///< The part of `delta` that the choice of labels takes
    /// One for each scheduled evaluation. Held-out patients are in no other release, so these have all of ε.
    std::vector<double> score_noise;
    double frame_noise = 0; ///< Of the images' mean features; 0 for notes

    bool operator==(const PrivacyPlan&) const = default;
};

/// Takes a few milliseconds. `hospitals` is the number of sites unless the study simulates its own.
/// Throws SettingError unless the study is valid.
PrivacyPlan plan_privacy(const Study& study, int hospitals);

/// The ε of everything sent once a site has taken `steps` steps and answered `evaluations` evaluations.
double epsilon_spent(const Study& study, const PrivacyPlan& plan, int steps, int evaluations);

struct StudyWarning {
    std::string setting; ///< The key of the setting to change; empty if the notes are the cause
    std::string text;    ///< In plain words, with what to change
};

/// What to tell the user before a run. It reads exact counts, so it is for this computer only. Of `cohort`, only
/// `hospitals`, `patients` and `notes_without_patient_id` need be filled in.
std::vector<StudyWarning> study_warnings(const Study& study, const CohortSummary& cohort);

} // namespace fcm
