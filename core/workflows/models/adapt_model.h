#pragma once

#include "core/workflows/models/model_file.h"
#include "core/workflows/opening/project.h"

#include <nlohmann/json_fwd.hpp>

namespace fcm {

struct AdaptedModel {
    std::filesystem::path card;
    std::string sha256;
    std::int64_t patients = 0;
    double own_share = 0; ///< Of this hospital's own model in the blend
    /// Macro AUROC by cross-validation on these patients, on whom the given model may have been trained
    std::optional<double> given;
    std::optional<double> alone;
    std::optional<double> adapted;
};

/// Blends the model with one of the workspace's own patients, trained without noise, and calibrates it on them. Writes
/// it and its card as export_model does, marked as not covered by ε. Spends no budget.
AdaptedModel adapt_model(Model model, Project& project, const std::filesystem::path& file,
                         const Progress& progress = {});

nlohmann::ordered_json adaptation_json(const AdaptedModel& adapted);

/// Throws SettingError if the adapted model would replace the one that it is made from.
void require_other_file(const std::filesystem::path& given, const std::filesystem::path& adapted);

} // namespace fcm
