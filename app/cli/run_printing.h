#pragma once

#include "core/workflows/train.h"

namespace fcm::cli {

void print_run(const SavedRun& saved, bool as_json);

} // namespace fcm::cli
