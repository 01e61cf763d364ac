#include "core/federation/privacy_plan.h"

#include "core/base/error.h"
#include "core/privacy/accountant.h"
#include "core/privacy/checks.h"

#include <cmath>

namespace fcm {
namespace {

// Shares of the budget. Gaussian releases compose by adding 1/σ², so a share s has the noise σ/√s, where σ would spend
// the whole budget at once.
constexpr double size_share = 0.03;
constexpr double context_share = 0.04;
constexpr double frame_share = 0.06;
constexpr double label_share = 0.03;
constexpr double label_delta_share = 0.1;
constexpr int most_evaluations = 4;
/// Of the held-out patients' budget, for each evaluation but the last, which gets the rest.
constexpr double early_evaluation_share = 0.08;

constexpr double infinity = std::numeric_limits<double>::infinity();

std::vector<GaussianReleases> statistics(const PrivacyPlan& plan) {
    std::vector<GaussianReleases> releases;
    for (const double noise : {plan.size_noise, plan.context_noise, plan.label_noise, plan.frame_noise}) {
        if (noise > 0) {
            releases.push_back({noise});
        }
    }
    return releases;
}

GaussianReleases training(const Study& study, double noise, int steps) {
    return study.privacy == Mechanism::update ? GaussianReleases{noise, 1, steps / study.local_steps}
                                              : GaussianReleases{noise, study.sampling_rate, steps};
}

/// A patient is either trained on or held out, by their own id, so the two costs do not add up.
double spent(decltype(&pld_epsilon) accountant, const PrivacyPlan& plan, GaussianReleases steps, int evaluations) {
    if (steps.noise < least_noise) {
        return infinity;
    }
    auto trained_on = statistics(plan);
    trained_on.push_back(steps);
    std::vector<GaussianReleases> held_out;
    for (const double noise : plan.score_noise | std::views::take(evaluations)) {
        held_out.push_back({noise});
    }
    const double delta = plan.delta - plan.label_delta;
    return std::max(accountant(trained_on, delta), accountant(held_out, delta));
}

} // namespace

PrivacyPlan plan_privacy(const Study& study, int hospitals) {
    validate(study);
    const int sites = study.sites.value_or(hospitals);
    check_range("sites", sites, 1, most_sites);
    if (study.secure_sum && sites < 2) {
        throw SettingError("secure-sum needs two sites or more. With one hospital, set sites to simulate them.");
    }
    const int evaluations = std::min(most_evaluations, study.rounds());
    PrivacyPlan plan{.score_noise = std::vector<double>(evaluations)};
    if (study.privacy == Mechanism::none) {
        plan.epsilon = plan.rdp_epsilon = plan.epsilon_against_one_site = plan.epsilon_without_trust = infinity;
        return plan;
    }

    plan.delta = study.delta;
    plan.label_delta = study.labels.empty() ? label_delta_share * study.delta : 0;
    const double delta = plan.delta - plan.label_delta;
    // The margin keeps shares that add up to 1 within the budget after rounding.
    const double whole = calibrate_noise(study.epsilon, delta, 1, 1) * (1 + 1e-9);
    const auto reserve = [&](double share) {
        plan.statistics_share += share;
        return whole / std::sqrt(share);
    };
    plan.size_noise = reserve(size_share);
    plan.context_noise = study.effective_strategy() == Strategy::context_aware ? reserve(context_share) : 0;
    plan.label_noise = study.labels.empty() ? reserve(label_share) : 0;
    plan.frame_noise = study.uses_images() ? reserve(frame_share) : 0;
    std::ranges::fill(plan.score_noise, whole / std::sqrt(early_evaluation_share));
    plan.score_noise.back() = whole / std::sqrt(1 - ((evaluations - 1) * early_evaluation_share));

    const auto steps = training(study, 0, study.steps);
    plan.noise = calibrate_noise(study.epsilon, delta, steps.rate, steps.count, statistics(plan));
    const auto epsilon_with = [&](decltype(&pld_epsilon) accountant, double share_of_variance) {
        return spent(accountant, plan, training(study, plan.noise * std::sqrt(share_of_variance), study.steps),
                     evaluations);
    };
    plan.epsilon = plan.epsilon_against_one_site = plan.epsilon_without_trust = epsilon_with(pld_epsilon, 1);
    plan.rdp_epsilon = epsilon_with(rdp_epsilon, 1);
    if (study.secure_sum) {
        plan.honest_sites = study.honest_sites.value_or(sites);
        check_range("honest-sites", plan.honest_sites, 1, sites);
        plan.is_conditional = plan.honest_sites > 1;
        if (plan.is_conditional) {
            // The hub may shrink the roster to just this many sites, with the curious one among them.
            const double honest = plan.honest_sites;
            plan.epsilon_against_one_site = epsilon_with(pld_epsilon, (honest - 1) / honest);
            plan.epsilon_without_trust = epsilon_with(pld_epsilon, 1 / honest);
        }
    }
    return plan;
}

double epsilon_spent(const Study& study, const PrivacyPlan& plan, int steps, int evaluations) {
    if (study.privacy == Mechanism::none) {
        return infinity;
    }
    // A part of the releases costs no more than all of them, whatever the accountant's grid makes of it.
    return std::min(plan.epsilon, spent(pld_epsilon, plan, training(study, plan.noise, steps), evaluations));
}

} // namespace fcm
