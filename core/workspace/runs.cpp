#include "core/workspace/runs.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/workspace/paid_results.h"

namespace fcm {

std::int64_t store_run(Workspace& workspace, std::string_view title, std::string_view study, std::string_view result) {
    workspace.run("INSERT INTO runs (time, title, study, result) VALUES (?, ?, ?, ?)", current_time(), title, study,
                  result);
    return workspace.last_id();
}

std::vector<RunRecord> list_runs(Workspace& workspace) {
    adopt_paid_results(workspace);
    std::vector<RunRecord> runs;
    for (auto rows = workspace.query("SELECT id, time, title, study FROM runs ORDER BY id DESC"); rows.next();) {
        runs.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.text(3)});
    }
    return runs;
}

RunRecord fetch_run(Workspace& workspace, std::int64_t key) {
    adopt_paid_results(workspace);
    auto rows = workspace.query("SELECT time, title, study, result FROM runs WHERE id = ?", key);
    if (!rows.next()) {
        throw Error(fmt::format("There is no run {} in this workspace.", key));
    }
    return {key, rows.text(0), rows.text(1), rows.text(2), rows.text(3)};
}

void note_rehearsal(Workspace& workspace) {
    if (!has_rehearsed(workspace)) {
        workspace.set_setting("first_rehearsal", current_time());
        workspace.run("INSERT OR REPLACE INTO settings SELECT 'runs_before_rehearsals', ifnull(max(id), 0) FROM runs");
    }
}

bool has_rehearsed(Workspace& workspace) { return !workspace.setting("first_rehearsal").empty(); }

bool rehearsed_before(Workspace& workspace, std::string_view time, std::optional<std::int64_t> run) {
    const bool was_saved_first =
        run && workspace.integer("SELECT value FROM settings WHERE key = 'runs_before_rehearsals'") >= *run;
    return has_rehearsed(workspace) && workspace.setting("first_rehearsal") <= time && !was_saved_first;
}

void store_columns(Workspace& workspace, std::string_view vocabulary, int level, const std::vector<std::string>& ids) {
    workspace.run("INSERT OR IGNORE INTO model_columns VALUES (?, ?, ?)", vocabulary, level, join(ids, "\t"));
}

std::optional<std::vector<std::string>> stored_columns(Workspace& workspace, std::string_view vocabulary, int level) {
    auto row = workspace.query("SELECT ids FROM model_columns WHERE vocabulary = ? AND level = ?", vocabulary, level);
    return row.next() ? std::optional(split_list(row.view(0), '\t')) : std::nullopt;
}

void store_knowledge(Workspace& workspace, std::string_view digest, std::string_view bytes) {
    if (!workspace.integer("SELECT 1 FROM model_knowledge WHERE digest = ?", digest)) {
        workspace.run("INSERT OR IGNORE INTO model_knowledge VALUES (?, ?)", digest, Blob{bytes});
    }
}

std::optional<std::string> stored_knowledge(Workspace& workspace, std::string_view digest) {
    auto row = workspace.query("SELECT bytes FROM model_knowledge WHERE digest = ?", digest);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void store_launched_offer(Workspace& workspace, std::string_view hash, std::string_view offer) {
    workspace.run("INSERT OR IGNORE INTO launched_offers VALUES (?, ?, ?)", hash, current_time(), offer);
}

std::optional<std::string> launched_offer(Workspace& workspace, std::string_view hash) {
    auto rows = workspace.query("SELECT offer FROM launched_offers WHERE hash = ?", hash);
    return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

std::vector<LaunchedOffer> launched_offers(Workspace& workspace) {
    std::vector<LaunchedOffer> offers;
    for (auto rows = workspace.query("SELECT hash, time, offer FROM launched_offers ORDER BY rowid DESC");
         rows.next();) {
        offers.push_back({rows.text(0), rows.text(1), rows.text(2)});
    }
    return offers;
}

void save_study(Workspace& workspace, std::string_view name, std::string_view toml) {
    workspace.run("INSERT OR REPLACE INTO studies VALUES (?, ?)", name, toml);
}

std::string load_study(Workspace& workspace, std::string_view name) {
    auto rows = workspace.query("SELECT toml FROM studies WHERE name = ?", name);
    return rows.next() ? rows.text(0) : "";
}

} // namespace fcm
