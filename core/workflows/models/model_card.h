#pragma once

#include "core/workflows/models/adapt_model.h"

namespace fcm {

/// What a card says beyond the run itself.
struct CardFacts {
    std::string file; ///< The model's, without its folder
    std::string sha256;
    bool is_synthetic = false;
};

/// In Markdown. A real run's card holds only its settings, and figures that the ledger was charged for.
std::string model_card(const RunResult& run, const Model& model, const CardFacts& facts);

std::string adapted_model_card(const Model& model, const AdaptedModel& adapted, const CardFacts& facts);

} // namespace fcm
