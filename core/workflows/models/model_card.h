#pragma once

#include "core/federation/run/run_result.h"

namespace fcm {

/// What a card says beyond the run itself.
struct CardFacts {
    std::string file; ///< The model's, without its folder
    std::string sha256;
    std::string privacy;
    bool is_synthetic = false;
};

/// In Markdown. A real run's card holds only its settings, and figures that the ledger was charged for.
std::string model_card(const RunResult& run, const CardFacts& facts);

} // namespace fcm
