#pragma once

#include "core/workflows/cohorts/describe.h"

namespace fcm::test {

/// Each row as "MET/UNKNOWN", parted by spaces.
inline std::string counts_of(const std::filesystem::path& workspace, std::vector<std::string> rows,
                             CohortWords words = {}) {
    Project project(workspace);
    std::string counts;
    for (const TableCell& cell : describe_cohort(project, {{std::move(words), std::move(rows)}}).figures.all.cells) {
        counts += fmt::format("{}{}/{}", counts.empty() ? "" : " ", cell.met.count, cell.unknown.count);
    }
    return counts;
}

} // namespace fcm::test
