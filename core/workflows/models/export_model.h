#pragma once

#include "core/workspace/workspace.h"

namespace fcm {

struct ExportedModel {
    std::int64_t run = 0;
    std::filesystem::path card;
    std::string sha256;
    bool is_covered = false; ///< By ε
    std::string privacy;     ///< In words
};

/// Writes the model of a saved run, by default the latest that ε covers, or else the latest, to NAME.safetensors and
/// its card to NAME.card.md, and logs it. Spends no budget.
ExportedModel export_model(Workspace& workspace, std::optional<std::int64_t> run, const std::filesystem::path& file);

} // namespace fcm
