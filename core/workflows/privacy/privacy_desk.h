#pragma once

#include "core/federation/audit/audit.h"
#include "core/federation/study/privacy_plan.h"
#include "core/federation/study/study_warnings.h"
#include "core/federation/sweep.h"
#include "core/privacy/display.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/ledger.h"

// What a study's ε means, what it costs and whether it holds. None of this spends any budget.

namespace fcm {

/// The share of outsiders whom the attacker of our sentences wrongly accuses.
inline constexpr double quoted_false_alarms = 0.01;

struct AttackPoint {
    double false_alarm_rate = 0;
    double recall = 0; ///< The most that any attack can reach at that rate
};

/// It follows from the settings alone, so it may be shared.
struct Guarantee {
    PrivacyPlan plan;
    Charge charge; ///< Without hospitals
    std::string sentence;
    std::vector<AttackPoint> attack; ///< From no false alarms to all
};

Guarantee explain_guarantee(const PrivacyPlan& plan);
/// `hospitals` as for plan_privacy. Throws SettingError unless the study is valid.
Guarantee explain_guarantee(const Study& study, int hospitals);

/// What a real run of the study would do to one hospital.
struct Outlook {
    Account account;
    double epsilon_left = 0;           ///< Afterwards
    std::int64_t studies_that_fit = 0; ///< Such as this one, and with it
    double joint_recall = 0;           ///< As in AttackPoint, of an attack on it and all the earlier studies
    std::string refusal;               ///< Empty if it can pay
};

Outlook outlook_of(const Account& account, const Charge& charge);
/// In a sentence, for the hospital that is worst off: what all its studies allow an attacker, and how many fit.
std::string describe(std::span<const Outlook> hospitals);

struct StudyPlan {
    Guarantee guarantee;
    std::vector<StudyWarning> warnings;
    std::vector<Outlook> hospitals; ///< Those that have notes
    Standing standing = Standing::current;
};

/// `cohort` is from summarise_cohort. Reads no note, so it can follow a slider.
StudyPlan plan_study(Workspace& workspace, const CohortSummary& cohort, const Study& study);

/// Rehearses the study at each of the `levels`, in that order, and at each ε of the options.
std::vector<SweepPoint> sweep_study(Project& project, Study study, std::vector<int> levels,
                                    const SweepOptions& options);
/// In a sentence: the most private setting that reaches the target.
std::string recommend(std::span<const SweepPoint> points, double target);

AuditResult audit_study(Project& project, Study study, const AuditOptions& options);
std::string describe(const AuditResult& result);

// An infinite ε is null.
nlohmann::ordered_json guarantee_json(const Guarantee& guarantee);
nlohmann::ordered_json account_json(const Account& account);
nlohmann::ordered_json charge_json(const ChargeRecord& record);
nlohmann::ordered_json audit_json(const AuditResult& result);
nlohmann::ordered_json auroc_json(const std::optional<Auroc>& auroc);
/// The facts of any notes that it lists are words from those notes.
nlohmann::ordered_json risk_json(const ResidualRisk& risk, int known_facts);

} // namespace fcm
