#include "core/federation/study/privacy_plan.h"

#include "core/federation/methods/method.h"
#include "core/privacy/checks.h"

#include <cmath>

namespace fcm {
namespace {

/// If only `sites` of those that share a release's noise keep theirs secret.
double epsilon_trusting(const PrivacyPlan& plan, int sites) {
    auto releases = plan.releases;
    for (Release& release : releases) {
        release.noise *= std::sqrt(std::min(1.0, static_cast<double>(sites) / release.noise_parts));
    }
    return epsilon_of(releases, plan.delta);
}

} // namespace

double PrivacyPlan::deviation(std::string_view name) const {
    const auto found = std::ranges::find(releases, name, &Release::name);
    return found == releases.end() ? 0 : found->deviation();
}

int PrivacyPlan::evaluations() const {
    std::int64_t count = 0;
    for (const Release& release : releases) {
        count += release.task == Task::evaluate ? release.count : 0;
    }
    return static_cast<int>(count);
}

std::vector<const Release*> PrivacyPlan::in_reply(Task task, std::int64_t evaluation) const {
    std::vector<const Release*> held;
    for (const Release& release : releases) {
        if (release.task != task) {
            continue;
        }
        if (task != Task::evaluate || (evaluation >= 0 && evaluation < release.count)) {
            held.push_back(&release);
        }
        evaluation -= release.count;
    }
    return held;
}

PrivacyPlan plan_releases(std::vector<Release> releases, const Study& study) {
    validate(study);
    PrivacyPlan plan{.releases = std::move(releases)};
    if (study.privacy != Mechanism::none) {
        plan.delta = study.delta;
        calibrate(plan.releases, study.epsilon, study.delta);
    }
    plan.epsilon = plan.epsilon_against_one_site = plan.epsilon_without_trust = epsilon_of(plan.releases, plan.delta);
    plan.rdp_epsilon = epsilon_of(plan.releases, plan.delta, Accountant::moments);
    for (const Release& release : plan.releases) {
        if (release.from != Patients::held_out && release.noise > 0) {
            plan.statistics_share += release.share;
            plan.noise = release.share == 0 ? release.noise : plan.noise;
        }
        plan.honest_sites = std::max(plan.honest_sites, release.is_masked ? release.noise_parts : 0);
    }
    plan.is_conditional = plan.honest_sites > 1;
    if (plan.is_conditional) {
        // The hub may shrink the roster to just this many sites, with the curious one among them.
        plan.epsilon_against_one_site = epsilon_trusting(plan, plan.honest_sites - 1);
        plan.epsilon_without_trust = epsilon_trusting(plan, 1);
    }
    return plan;
}

PrivacyPlan plan_privacy(const Study& study, int hospitals, const ModelShape& shape) {
    validate(study);
    const int sites = study.sites.value_or(hospitals);
    check_range("sites", sites, 1, most_sites);
    return plan_releases(method_of(study).releases(study, shape, sites), study);
}

double epsilon_spent(const Study& study, const PrivacyPlan& plan, int steps, int evaluations) {
    auto made = plan.releases;
    std::int64_t scored = evaluations;
    for (Release& release : made) {
        if (release.task == Task::train) {
            release.count = release.count * steps / study.steps;
        } else if (release.task == Task::evaluate) {
            release.count = std::min(release.count, scored);
            scored -= release.count;
        }
    }
    // A part of the releases costs no more than all of them, whatever the accountant's grid makes of it.
    return std::min(plan.epsilon, epsilon_of(made, plan.delta));
}

} // namespace fcm
