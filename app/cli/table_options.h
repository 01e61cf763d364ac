#pragma once

#include "app/cli/command.h"
#include "core/workflows/cohorts/describe.h"

// What `describe` and `operator describe` share.
namespace fcm::cli {

struct TableOptions {
    TableQuestion question;
    std::vector<std::filesystem::path> outputs;
    bool only_plans = false;

    void add_to(Command command);
    /// Throws Error for a question or a file that would fail later.
    void check() const;
    /// How wide the intervals will be. With `only_plans` that is the result, and otherwise a remark.
    void show_margins(double epsilon, std::size_t hospitals, bool as_json) const;
    /// Prints it, and saves it in the outputs.
    void deliver(Workspace& workspace, const CohortTable& table, bool as_json) const;
};

} // namespace fcm::cli
