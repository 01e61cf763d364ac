#include "core/workflows/privacy/privacy_desk.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/learning/engine_loader.h"
#include "core/privacy/attack_bound.h"
#include "core/privacy/checks.h"
#include "core/privacy/payment.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/runs.h"

#include <cmath>

#include <future>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array false_alarm_rates{
    0.0, 0.001, 0.002, 0.005, quoted_false_alarms, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6,
    0.7, 0.8,   0.9,   1.0};

/// As the ledger has it, so that a first study's figure is also the joint one. The study's own ε and δ alone would rule
/// out almost nothing at ε = 5.
std::vector<AttackPoint> attack_curve(const Price& price) {
    const Spending alone = Spending().with(price);
    return false_alarm_rates | std::views::transform([&](double rate) {
               return AttackPoint{
                   rate, std::min(alone.best_recall(rate), best_attack_recall(price.epsilon, price.delta, rate))};
           }) |
           std::ranges::to<std::vector>();
}

std::string low_bits_verdict(const AuditResult& result) {
    std::vector<std::string> leaking;
    int tried = 0;
    for (const AttackResult& attack : result.attacks) {
        if (attack.kind == AttackResult::Kind::low_bits) {
            ++tried;
            if (attack.refutes_claim()) {
                leaking.push_back(attack.release);
            }
        }
    }
    if (!leaking.empty()) {
        return fmt::format(phrase("The last digits of these releases give patients away: {}."), join(leaking, ", "));
    }
    return tried == 0 ? phrase("No release is noised.")
                      : fmt::format(phrase("The last digits of {} kinds of release gave nothing away."), tried);
}

std::string meaning_of(const PrivacyPlan& plan, double recall) {
    if (std::isinf(plan.epsilon)) {
        return phrase("Without privacy, nothing limits what someone who sees the model or the messages can tell about "
                      "a patient.");
    }
    if (plan.is_conditional) {
        return fmt::format(
            phrase("Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises at most {} "
                   "of the patients who took part, provided that {} sites add their noise and keep it secret."),
            percent_at_most(recall), plan.honest_sites);
    }
    return fmt::format(phrase("Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises "
                              "at most {} of the patients who took part."),
                       percent_at_most(recall));
}

const char* verdict_of(const AuditResult& result) {
    if (std::isinf(result.claimed_epsilon)) {
        return phrase("No privacy is claimed.");
    }
    return result.refutes_claim()
               ? phrase("That refutes the claim: do not run this study.")
               : phrase("That is within the claim. An audit can refute a claim, but never prove it.");
}

Json finite(double value) { return std::isfinite(value) ? Json(value) : Json(); }

} // namespace

Guarantee explain_guarantee(const Study& study, int hospitals) {
    return explain_guarantee(plan_privacy(study, hospitals));
}

Guarantee explain_guarantee(const PrivacyPlan& plan) {
    Guarantee guarantee{.plan = plan, .charge = charge_for(plan.releases, plan.delta)};
    guarantee.attack = attack_curve(guarantee.charge.price);
    const double recall =
        std::ranges::find(guarantee.attack, quoted_false_alarms, &AttackPoint::false_alarm_rate)->recall;
    guarantee.sentence = meaning_of(plan, recall);
    return guarantee;
}

Outlook outlook_of(const Account& account, const Charge& charge) {
    const Spending after = account.spending.with(charge.price);
    return {account, after.largest_study(account.budget), account.spending.room_for(charge.price, account.budget),
            after.best_recall(quoted_false_alarms), refusal(account, charge)};
}

std::string describe(std::span<const Outlook> hospitals) {
    const auto fit = std::ranges::min(hospitals | std::views::transform(&Outlook::studies_that_fit));
    const auto recall = percent_at_most(std::ranges::max(hospitals | std::views::transform(&Outlook::joint_recall)));
    return fmt::format(
        phrase("With it, all the studies together let that attacker recognise at most {}. Studies like it that "
               "the budget has room for: {}."),
        recall, fit < Spending::most_counted ? std::to_string(fit) : phrase("any number"));
}

StudyPlan plan_study(Workspace& workspace, const CohortSummary& cohort, const Study& study) {
    StudyPlan plan{.guarantee = explain_guarantee(study, std::max(1, static_cast<int>(cohort.hospitals.size()))),
                   .warnings = study_warnings(study, cohort),
                   .standing = Anchor(workspace).standing()};
    for (const Account& account : list_accounts(workspace)) {
        if (std::ranges::contains(cohort.hospitals, account.name)) {
            plan.hospitals.push_back(outlook_of(account, plan.guarantee.charge));
        }
    }
    return plan;
}

std::vector<SweepPoint> sweep_study(Project& project, Study study, std::vector<int> levels,
                                    const SweepOptions& options) {
    require_duty(project.workspace(), Duty::run_studies);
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
    note_rehearsal(project.workspace());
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
    const auto read_for = [&](int level) {
        Study at_level = study;
        at_level.level = level;
        return build_cohort(project, at_level, options.progress.quiet(), {.has_profiles = needs_profiles(study)});
    };
    report();
    // Each level's notes are read while the level before is rehearsed.
    std::future<Cohort> next = std::async(std::launch::deferred, read_for, levels.at(0));
    for (std::size_t done = 1; done <= levels.size(); ++done) {
        const std::array cohort{next.get()};
        if (done < levels.size()) {
            next = std::async(std::launch::async, read_for, levels[done]);
        }
        sweep(cohort, study, {options.epsilons, options.progress.quiet(), measured});
    }
    return points;
}

std::string recommend(std::span<const SweepPoint> points, double target) {
    const auto best = most_private(points, target);
    if (!best) {
        return fmt::format(phrase("No setting reaches an AUROC of {}. Lower the target, or add patients."), target);
    }
    if (std::isinf(best->epsilon)) {
        return fmt::format(
            phrase("Only a run without privacy reaches an AUROC of {}. Lower the target, or add patients."), target);
    }
    return fmt::format(
        phrase(
            "The most private setting that reaches an AUROC of {} is ε = {} at level {}: {:.3f} ({:.3f} to {:.3f})."),
        target, show_epsilon(best->epsilon), best->level, best->auroc->value, best->auroc->low, best->auroc->high);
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
    return fmt::format(
        phrase("The attacks on the updates and the scores show, with {:g}% confidence, that ε is at least {}, "
               "against a claimed {}. {} {}"),
        100 * result.confidence, show_epsilon_at_least(result.strongest().empirical_epsilon),
        show_epsilon(result.claimed_epsilon), low_bits_verdict(result), verdict_of(result));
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
    for (const Release& release : plan.releases) {
        json["releases"].push_back(
            {{"name", release.name},
             {"what", release.what},
             {"patients", std::array{"all", "those trained on", "those held out"}.at(std::to_underlying(release.from))},
             {"times", release.count},
             {"sampling_rate", release.rate},
             {"noise", release.noise},
             {"masked", release.is_masked},
             {"failure_chance", release.failure_chance}});
    }
    for (const auto& [rate, recall] : guarantee.attack) {
        json["attack"].push_back({{"false_alarm_rate", rate}, {"recall", recall}});
    }
    return json;
}

Json account_json(const Account& account) {
    const EpsilonDelta spent = account.spent();
    Json json{{"id", account.uid},
              {"name", account.name},
              {"budget_epsilon", finite(account.budget.epsilon)},
              {"budget_delta", account.budget.delta},
              {"spent_epsilon", finite(spent.epsilon)},
              {"spent_delta", spent.delta},
              {"epsilon_left", finite(account.epsilon_left())},
              {"joint_recall", account.spending.best_recall(quoted_false_alarms)},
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
            {"epsilon", finite(charge.price.epsilon)},
            {"delta", charge.price.delta},
            {"mu_squared", charge.price.cost ? Json(charge.price.cost->mu_squared) : Json()},
            {"conditional", charge.is_conditional},
            {"approved_by_officer", record.was_approved},
            {"hospitals", charge.hospitals}};
}

Json audit_json(const AuditResult& result) {
    const auto counts = [](const AttackResult& attack) {
        return Json{{"empirical_epsilon", attack.empirical_epsilon},
                    {"members", attack.members},
                    {"hits", attack.hits},
                    {"outsiders", attack.outsiders},
                    {"false_alarms", attack.false_alarms}};
    };
    Json json{{"claimed_epsilon", finite(result.claimed_epsilon)},
              {"confidence", result.confidence},
              {"refuted", result.refutes_claim()},
              {"meaning", describe(result)}};
    json.update(counts(result.strongest()));
    for (const AttackResult& attack : result.attacks) {
        Json entry{{"on", std::array{"updates", "scores", "low bits"}.at(std::to_underlying(attack.kind))},
                   {"release", attack.release},
                   {"allowed_epsilon", finite(attack.allowed_epsilon)}};
        entry.update(counts(attack));
        json["attacks"].push_back(std::move(entry));
    }
    return json;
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
