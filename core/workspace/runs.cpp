#include "core/workspace/runs.h"

#include "core/base/error.h"

namespace fcm {

std::int64_t store_run(Workspace& workspace, std::string_view title, std::string_view study, std::string_view result) {
    workspace.run("INSERT INTO runs (time, title, study, result) VALUES (?, ?, ?, ?)", current_time(), title, study,
                  result);
    return workspace.last_id();
}

std::vector<RunRecord> list_runs(Workspace& workspace) {
    std::vector<RunRecord> runs;
    for (auto rows = workspace.query("SELECT id, time, title, study FROM runs ORDER BY id DESC"); rows.next();) {
        runs.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.text(3)});
    }
    return runs;
}

RunRecord fetch_run(Workspace& workspace, std::int64_t key) {
    auto rows = workspace.query("SELECT time, title, study, result FROM runs WHERE id = ?", key);
    if (!rows.next()) {
        throw Error(fmt::format("There is no run {} in this workspace.", key));
    }
    return {key, rows.text(0), rows.text(1), rows.text(2), rows.text(3)};
}

void save_study(Workspace& workspace, std::string_view name, std::string_view toml) {
    workspace.run("INSERT OR REPLACE INTO studies VALUES (?, ?)", name, toml);
}

std::string load_study(Workspace& workspace, std::string_view name) {
    auto rows = workspace.query("SELECT toml FROM studies WHERE name = ?", name);
    return rows.next() ? rows.text(0) : "";
}

} // namespace fcm
