#pragma once

#include "core/workflows/training/train.h"

namespace fcm {

struct RunComparison {
    std::vector<SavedRun> runs; ///< Without their weights
    std::vector<const Setting*> differing;
    /// 0.01 below the first run's AUROC, if it has one.
    std::optional<double> goal;
};

RunComparison compare_runs(Workspace& workspace, std::span<const std::int64_t> keys);

/// A header, and then a row for each figure and each setting that differs, with a column for each run.
std::vector<std::vector<std::string>> comparison_rows(const RunComparison& comparison);
nlohmann::ordered_json comparison_json(const RunComparison& comparison);

} // namespace fcm
