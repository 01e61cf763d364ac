#pragma once

#include "core/workflows/training/train.h"

namespace fcm::cli {

/// With its interval.
std::string show_auroc(const Auroc& auroc);

void print_run(const SavedRun& saved, bool as_json);

} // namespace fcm::cli
