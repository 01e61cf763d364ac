#include "core/workflows/privacy_desk.h"

#include "core/learning/engine_loader.h"
#include "core/privacy/accountant.h"
#include "core/privacy/attack_bound.h"
#include "core/privacy/checks.h"
#include "core/workflows/train.h"

#include <cmath>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

constexpr double quoted_rate = 0.01;
constexpr std::array false_alarm_rates{0.0, 0.001, 0.002, 0.005, quoted_rate, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15,
                                       0.2, 0.25,  0.3,   0.4,   0.5,         0.6,  0.7,  0.8,  0.9,   1.0};

/// The noise gives an ε for every δ, and each pair bounds the attack. The least of those bounds is far below the one
/// from the study's own pair, which at ε = 5 rules out almost nothing.
std::vector<AttackPoint> attack_curve(const Study& study, const PrivacyPlan& plan) {
    std::vector<std::pair<double, double>> guarantees{{plan.epsilon, plan.delta}};
    for (const double delta : {1e-4, 3e-4, 1e-3, 2e-3, 4e-3, 7e-3, 0.012, 0.02, 0.03, 0.05,
                               0.08, 0.12, 0.2,  0.3,  0.4,  0.5,  0.6,   0.7,  0.8,  0.9}) {
        if (delta > plan.delta) {
            PrivacyPlan looser = plan;
            looser.delta = delta;
            guarantees.emplace_back(
                epsilon_spent(study, looser, study.steps, static_cast<int>(plan.score_noise.size())), delta);
        }
    }
    std::vector<AttackPoint> curve;
    for (const double rate : false_alarm_rates) {
        AttackPoint& point = curve.emplace_back(rate, 1);
        for (const auto& [epsilon, delta] : guarantees) {
            point.recall = std::min(point.recall, best_attack_recall(epsilon, delta, rate));
        }
    }
    return curve;
}

Json finite(double value) { return std::isfinite(value) ? Json(value) : Json(); }

} // namespace

std::string percent_at_most(double share) { return fmt::format("{}%", round_up(100 * share, share < 0.1 ? 1 : 0)); }

Guarantee explain_guarantee(const Study& study, int hospitals) {
    Guarantee guarantee{.plan = plan_privacy(study, hospitals)};
    guarantee.attack = attack_curve(study, guarantee.plan);
    const double recall = std::ranges::find(guarantee.attack, quoted_rate, &AttackPoint::false_alarm_rate)->recall;
    guarantee.sentence =
        study.privacy == Mechanism::none
            ? "Without privacy, nothing limits what someone who sees the model or the messages can tell about a "
              "patient."
            : fmt::format(
                  "Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises at most {} "
                  "of the patients who took part{}.",
                  percent_at_most(recall),
                  guarantee.plan.is_conditional
                      ? fmt::format(", provided that {} sites add their noise and keep it secret",
                                    guarantee.plan.honest_sites)
                      : "");
    return guarantee;
}

StudyPlan plan_study(Workspace& workspace, const CohortSummary& cohort, const Study& study) {
    StudyPlan plan{.guarantee = explain_guarantee(study, std::max(1, static_cast<int>(cohort.hospitals.size()))),
                   .warnings = study_warnings(study, cohort),
                   .standing = Anchor(workspace).standing()};
    const PrivacyPlan& cost = plan.guarantee.plan;
    const Charge charge{.epsilon = cost.epsilon, .delta = cost.delta, .is_conditional = cost.is_conditional};
    for (const Account& account : list_accounts(workspace)) {
        if (std::ranges::contains(cohort.hospitals, account.name)) {
            plan.hospitals.push_back(
                {account, account.epsilon_left().less(Amount(charge.epsilon)).value(), refusal(account, charge)});
        }
    }
    return plan;
}

std::vector<SweepPoint> sweep_study(Project& project, Study study, std::vector<int> levels,
                                    const SweepOptions& options) {
    study = settled_study(project.workspace(), std::move(study));
    study.real = false;
    if (study.uses_images()) {
        levels = {study.level}; // Masking does nothing to an image.
    }
    for (const int level : levels) {
        check_range("levels", level, 0, highest_level);
    }
    for (Study trial = study; const double epsilon : options.epsilons) {
        trial.epsilon = epsilon == std::numeric_limits<double>::infinity() ? study.epsilon : epsilon;
        validate(trial);
    }
    const std::jthread loader(preload_engine);
    std::vector<SweepPoint> points;
    const auto total = static_cast<double>(levels.size() * options.epsilons.size());
    const auto report = [&] { options.progress.report("Rehearsing", static_cast<double>(points.size()) / total); };
    const auto measured = [&](const SweepPoint& point) {
        points.push_back(point);
        if (options.measured) {
            options.measured(point);
        }
        report();
    };
    for (const int level : levels) {
        report();
        study.level = level;
        const std::array cohort{build_cohort(project, study, options.progress.quiet())};
        sweep(cohort, study, {options.epsilons, options.progress.quiet(), measured});
    }
    return points;
}

std::string recommend(std::span<const SweepPoint> points, double target) {
    const auto best = most_private(points, target);
    if (!best) {
        return fmt::format("No setting reaches an AUROC of {}. Lower the target, or add patients.", target);
    }
    if (std::isinf(best->epsilon)) {
        return fmt::format("Only a run without privacy reaches an AUROC of {}. Lower the target, or add patients.",
                           target);
    }
    return fmt::format(
        "The most private setting that reaches an AUROC of {} is ε = {} at level {}: {:.3f} ({:.3f} to {:.3f}).",
        target, best->epsilon, best->level, best->auroc->value, best->auroc->low, best->auroc->high);
}

AuditResult audit_study(Project& project, Study study, const AuditOptions& options) {
    if (settled_study(project.workspace(), study).uses_images()) {
        throw SettingError(
            "The audit is for studies of notes: its invented patients have a term that nobody else has.");
    }
    study.real = false;
    const std::jthread loader(preload_engine);
    return audit(build_cohort(project, study, options.progress), study, options);
}

std::string describe(const AuditResult& result) {
    const auto* verdict = std::isinf(result.claimed_epsilon) ? "No privacy is claimed."
                          : result.refutes_claim()
                              ? "That refutes the claim: do not run this study."
                              : "That is within the claim. An audit can refute a claim, but never prove it.";
    return fmt::format(
        "The attack flagged {} of {} invented patients who took part, and {} of {} who did not. With {:g}% "
        "confidence ε is at least {}, against a claimed {}. {}",
        result.hits, result.members, result.false_alarms, result.outsiders, 100 * result.confidence,
        show_left(result.empirical_epsilon), show_spent(result.claimed_epsilon), verdict);
}

Json guarantee_json(const Guarantee& guarantee) {
    const PrivacyPlan& plan = guarantee.plan;
    Json json{{"meaning", guarantee.sentence},
              {"epsilon", finite(plan.epsilon)},
              {"rdp_epsilon", finite(plan.rdp_epsilon)},
              {"delta", plan.delta},
              {"noise", plan.noise},
              {"statistics_share", plan.statistics_share},
              {"conditional", plan.is_conditional},
              {"honest_sites", plan.honest_sites},
              {"epsilon_against_one_site", finite(plan.epsilon_against_one_site)},
              {"epsilon_without_trust", finite(plan.epsilon_without_trust)}};
    for (const auto& [rate, recall] : guarantee.attack) {
        json["attack"].push_back({{"false_alarm_rate", rate}, {"recall", recall}});
    }
    return json;
}

Json account_json(const Account& account) {
    Json json{{"id", account.uid},
              {"name", account.name},
              {"budget_epsilon", finite(account.budget_epsilon.value())},
              {"budget_delta", account.budget_delta.value()},
              {"spent_epsilon", finite(account.spent_epsilon.value())},
              {"spent_delta", account.spent_delta.value()},
              {"epsilon_left", finite(account.epsilon_left().value())},
              {"conditional", account.is_conditional},
              {"carried_over", account.has_carried_over}};
    for (const auto [name, approval] : std::views::zip(exception_names, account.approvals)) {
        json["approvals"][name] = approval_names.at(std::to_underlying(approval));
    }
    return json;
}

Json charge_json(const ChargeRecord& record) {
    const Charge& charge = record.charge;
    return {{"time", record.time},
            {"user", record.user},
            {"description", charge.description},
            {"epsilon", finite(charge.epsilon)},
            {"delta", charge.delta},
            {"conditional", charge.is_conditional},
            {"approved_by_officer", record.was_approved},
            {"hospitals", charge.hospitals}};
}

Json audit_json(const AuditResult& result) {
    return {{"claimed_epsilon", finite(result.claimed_epsilon)},
            {"empirical_epsilon", result.empirical_epsilon},
            {"confidence", result.confidence},
            {"refuted", result.refutes_claim()},
            {"members", result.members},
            {"hits", result.hits},
            {"outsiders", result.outsiders},
            {"false_alarms", result.false_alarms},
            {"meaning", describe(result)}};
}

Json auroc_json(const std::optional<Auroc>& auroc) {
    return auroc ? Json{{"value", auroc->value}, {"low", auroc->low}, {"high", auroc->high}} : Json();
}

Json risk_json(const ResidualRisk& risk, int known_facts) {
    Json json{{"patients", risk.patients}, {"sampled_patients", risk.sampled_patients}, {"known_facts", known_facts}};
    for (const auto [level, measured] : std::views::enumerate(risk.levels)) {
        Json notes = Json::array();
        for (const RiskyNote& note : measured.riskiest) {
            notes.push_back({{"note", note.key}});
            for (const RiskyFact& fact : note.facts) {
                notes.back()["facts"].push_back({{"fact", fact.wording}, {"patients", fact.patients}});
            }
        }
        json["levels"].push_back({{"level", level},
                                  {"singled_out", measured.singled_out},
                                  {"singled_out_by_rarest", measured.singled_out_by_rarest},
                                  {"riskiest", notes}});
    }
    return json;
}

} // namespace fcm
