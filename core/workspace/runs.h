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

/// Call it whenever exact results are shown for a study's settings: choosing settings by those is not covered by ε.
void note_rehearsal(Workspace& workspace);
bool has_rehearsed(Workspace& workspace);
/// A saved `run` settles the order within one second.
bool rehearsed_before(Workspace& workspace, std::string_view time, std::optional<std::int64_t> run);

/// Which concept each column of a model stands for, so that the model outlasts its vocabulary.
void store_columns(Workspace& workspace, std::string_view vocabulary, int level, const std::vector<std::string>& ids);
std::optional<std::vector<std::string>> stored_columns(Workspace& workspace, std::string_view vocabulary, int level);

void store_knowledge(Workspace& workspace, std::string_view digest, std::string_view bytes);
std::optional<std::string> stored_knowledge(Workspace& workspace, std::string_view digest);

struct LaunchedOffer {
    std::string hash;
    std::string time;
    std::string text;
};

void store_launched_offer(Workspace& workspace, std::string_view hash, std::string_view offer);
/// The newest first.
std::vector<LaunchedOffer> launched_offers(Workspace& workspace);
/// The text of the one with that hash.
std::optional<std::string> launched_offer(Workspace& workspace, std::string_view hash);

/// Studies are kept as TOML, by name. Loading an unknown one gives an empty string.
void save_study(Workspace& workspace, std::string_view name, std::string_view toml);
std::string load_study(Workspace& workspace, std::string_view name);

} // namespace fcm
