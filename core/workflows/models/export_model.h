#pragma once

#include "core/workflows/models/model_card.h"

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

/// Throws Error unless a model may be written there, with its card beside it.
void require_model_file(const std::filesystem::path& file);

/// Writes both for their owner only, and logs it with the `event`'s fields.
ExportedModel write_model(Workspace& workspace, const Model& model, const std::filesystem::path& file,
                          const std::function<std::string(const CardFacts&)>& card, nlohmann::ordered_json event);

} // namespace fcm
