#pragma once

#include "core/workflows/models/predict.h"

namespace fcm {

struct PredictionFormat {
    NoteFormat format = NoteFormat::jsonl;
    int reasons = 0;           ///< How many concepts to name for each score
    bool has_features = false; ///< Only in JSON Lines
};

/// For CSV. Empty for JSON Lines.
std::string prediction_header(const Model& model, const PredictionFormat& format);
std::string prediction_record(const Model& model, const Prediction& prediction, const PredictionFormat& format);

} // namespace fcm
