#pragma once

#include "core/federation/study/study.h"
#include "core/learning/engine/engine.h"
#include "core/privacy/release.h"

namespace fcm {

/// What a study releases, and what that costs. It follows from the settings and the number of sites, never from a
/// patient. Without privacy every noise is 0, and every ε infinite.
struct PrivacyPlan {
    std::vector<Release> releases;

    double noise = 0;            ///< σ of a training step, or of an update
    double statistics_share = 0; ///< Of the budget of the patients who are trained on, for all but that
    double epsilon = 0;          ///< By the PLD accountant. Never above the study's.
    double rdp_epsilon = 0;
    double delta = 0;

    /// With secure sum, `epsilon` holds only if `honest_sites` sites add their noise and keep it secret.
    bool is_conditional = false;
    int honest_sites = 0;
    double epsilon_against_one_site = 0; ///< A curious site knows its own noise. Without secure sum, `epsilon`.
    double epsilon_without_trust = 0;    ///< All the other sites collude. Without secure sum, `epsilon`.

    /// Of one site's noise in that release; 0 if the study has none of that name.
    [[nodiscard]] double deviation(std::string_view name) const;
    [[nodiscard]] int evaluations() const;
    /// What a reply to the task holds, in order. `evaluation` counts from 0.
    [[nodiscard]] std::vector<const Release*> in_reply(Task task, std::int64_t evaluation = 0) const;

    bool operator==(const PrivacyPlan&) const = default;
};

/// Takes a few milliseconds. `hospitals` is the number of sites unless the study simulates its own. Only the releases'
/// sizes depend on the shape. Throws SettingError unless the study is valid.
PrivacyPlan plan_privacy(const Study& study, int hospitals, const ModelShape& shape = {});

/// Calibrates any list to the study's ε and δ.
PrivacyPlan plan_releases(std::vector<Release> releases, const Study& study);

/// The ε of everything sent once a site has taken `steps` steps and answered `evaluations` evaluations.
double epsilon_spent(const Study& study, const PrivacyPlan& plan, int steps, int evaluations);

} // namespace fcm
