#pragma once

#include "core/workflows/models/evaluate_model.h"

namespace fcm::cli {

void print_evidence(const ModelEvidence& evidence, bool as_json);

} // namespace fcm::cli
