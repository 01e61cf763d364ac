#include "core/federation/audit/attacks.h"
#include "core/federation/local/partition.h"
#include "core/federation/methods/tables.h"
#include "core/privacy/attack_bound.h"
#include "core/privacy/checks.h"
#include "core/privacy/normal.h"

#include <numeric>

namespace fcm {
namespace {

using auditing::Guess;
using Kind = AttackResult::Kind;

constexpr int candidate_thresholds = 400;
/// Of the chance that some bound is wrong. A leak in the low bits is gross, so each attack on those needs little.
constexpr double doubt_for_low_bits = 1e-5;
constexpr double doubt_for_updates = 0.8;
constexpr double doubt_for_scores = 0.19;

AttackResult count_above(std::span<const Guess> guesses, double threshold, double delta, double confidence) {
    AttackResult result;
    for (const Guess& guess : guesses) {
        ++(guess.is_member ? result.members : result.outsiders);
        (guess.is_member ? result.hits : result.false_alarms) += guess.score > threshold ? 1 : 0;
    }
    if (result.members > 0 && result.outsiders > 0) {
        result.empirical_epsilon =
            empirical_epsilon(result.hits, result.members, result.false_alarms, result.outsiders, delta, confidence);
    }
    return result;
}

double best_threshold(std::span<const Guess> guesses, double delta) {
    // A demanding confidence keeps the choice away from a lucky tail.
    constexpr double confidence = 0.999;
    auto scores = guesses | std::views::transform(&Guess::score) | std::ranges::to<std::vector>();
    std::ranges::sort(scores);
    std::vector<double> candidates;
    const std::size_t stride = std::max(1UZ, scores.size() / candidate_thresholds);
    for (std::size_t i = 0; i + stride < scores.size(); i += stride) {
        candidates.push_back(std::midpoint(scores[i], scores[i + stride]));
    }
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    const auto bounds = candidates | std::views::transform([&](double threshold) {
                            return count_above(guesses, threshold, delta, confidence).empirical_epsilon;
                        }) |
                        std::ranges::to<std::vector>();
    return candidates[std::ranges::max_element(bounds) - bounds.begin()];
}

AttackResult judge(const std::vector<Guess>& guesses, double delta, double confidence) {
    // Alternate canaries, so that both halves come from the same runs.
    const auto half = [&](int first) {
        return guesses | std::views::drop(first) | std::views::stride(2) | std::ranges::to<std::vector>();
    };
    return count_above(half(1), best_threshold(half(0), delta), delta, confidence);
}

/// The study's own, and those of questions at the same ε.
std::vector<Release> noised_releases(const Study& study, const PrivacyPlan& plan) {
    auto releases = plan.releases;
    releases.append_range(plan_count(study).releases);
    releases.append_range(plan_profile(study).releases);
    std::erase_if(releases, [](const Release& release) { return release.noise == 0; });
    return releases;
}

} // namespace

AttackResult AuditResult::strongest() const {
    return attacks.empty() ? AttackResult() : std::ranges::max(attacks, {}, &AttackResult::empirical_epsilon);
}

AuditResult audit(const Cohort& cohort, const Study& study, const AuditOptions& options) {
    require_served(cohort, study);
    check_range("canaries", options.canaries, 100, 1'000'000);
    check_below_one("confidence", options.confidence, 0.5);
    Study rehearsal = study;
    rehearsal.real = false;
    const PrivacyPlan plan = plan_privacy(rehearsal, static_cast<int>(cohort.summary().hospitals.size()));

    auditing::Arena arena(cohort, rehearsal, options);
    AuditResult result{plan.epsilon, options.confidence};
    const auto add = [&](Kind kind, const Release& release, double allowed, double doubt,
                         const std::vector<Guess>& guesses) {
        AttackResult& attack =
            result.attacks.emplace_back(judge(guesses, study.delta, 1 - (doubt * (1 - options.confidence))));
        attack.kind = kind;
        attack.release = release.name;
        attack.allowed_epsilon = allowed;
    };
    add(Kind::updates, *plan.in_reply(Task::train).front(), plan.epsilon, doubt_for_updates, attack_updates(arena));
    add(Kind::scores, plan.releases.back(), plan.epsilon, doubt_for_scores, attack_scores(arena));
    for (const Release& release : noised_releases(rehearsal, plan)) {
        options.progress.check();
        add(Kind::low_bits, release,
            gaussian_epsilon(release.deviation() / auditing::faint_signal(release), study.delta), doubt_for_low_bits,
            attack_low_bits(arena, release));
    }
    return result;
}

} // namespace fcm
