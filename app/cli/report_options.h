#pragma once

#include "app/cli/command.h"
#include "core/workflows/report/report.h"

namespace fcm::cli {

/// Where a report goes, and in which edition.
struct ReportOptions {
    std::filesystem::path file;
    ReportRequest request;

    void add_to(Command command);
    void write(Project& project, bool as_json) const;
};

} // namespace fcm::cli
