#pragma once

#include "core/workspace/workspace.h"

namespace fcm {

struct RunRecord {
    std::int64_t key = 0;
    std::string time;
    std::string title;
    std::string study;  ///< TOML
    std::string result; ///< JSON; left empty in a list
};

std::int64_t store_run(Workspace& workspace, std::string_view title, std::string_view study, std::string_view result);
/// The newest first.
std::vector<RunRecord> list_runs(Workspace& workspace);
RunRecord fetch_run(Workspace& workspace, std::int64_t key);

/// Studies are kept as TOML, by name. Loading an unknown one gives an empty string.
void save_study(Workspace& workspace, std::string_view name, std::string_view toml);
std::string load_study(Workspace& workspace, std::string_view name);

} // namespace fcm
