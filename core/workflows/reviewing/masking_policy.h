#pragma once

#include "core/masking/risk/residual_risk.h"
#include "core/workflows/opening/project.h"

namespace fcm {

inline constexpr int most_adaptive_k = 1'000'000;

/// What the privacy officer asks of every preview and export, beyond the chosen level.
struct MaskingPolicy {
    int k = 1; ///< Each concept is lifted until this many patients share it; 1 lifts nothing
    decltype(MaskRules::lowest_levels) lowest_levels{};
    bool sensitive_by_category = true; ///< As in MaskRules

    bool operator==(const MaskingPolicy&) const = default;
};

MaskingPolicy load_policy(Workspace& workspace);
/// Logs the change. An approval lapses if its note now reads differently. Throws SettingError, naming the setting.
void save_policy(Project& project, const MaskingPolicy& policy, const Progress& progress = {});
nlohmann::ordered_json policy_json(const MaskingPolicy& policy);

/// The policy, worked out for the workspace's notes.
MaskRules load_mask_rules(Project& project);

enum class Recheck : bool { if_rules_changed, always };

/// Brings the rules up to date after the notes, their spans or the opt-outs have changed, and then each note's status.
void update_mask_rules(Project& project, const Progress& progress, Recheck recheck);

/// Of the notes that could be exported, as the reviewers and the policy leave them. `options.rules` is ignored.
ResidualRisk measure_risk(Project& project, RiskOptions options, const Progress& progress = {});

} // namespace fcm
