#include "core/workspace/deletion.h"

#include "core/base/text.h"

namespace fcm {
namespace {

constexpr std::string_view rewrite_key = "rewrite_after_erasure";

} // namespace

bool delete_note(Workspace& workspace, NoteKey key) {
    workspace.run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM notes WHERE id = ?)", key);
    return workspace.run("DELETE FROM notes WHERE id = ?", key) > 0;
}

void delete_image(Workspace& workspace, std::int64_t key) {
    workspace.run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM images WHERE id = ?)", key);
    workspace.run("DELETE FROM images WHERE id = ?", key);
}

void delete_run(Workspace& workspace, std::int64_t key) { workspace.run("DELETE FROM runs WHERE id = ?", key); }

void delete_import(Workspace& workspace, std::int64_t key) { workspace.run("DELETE FROM imports WHERE id = ?", key); }

void forget_file_names(Workspace& workspace, const std::set<std::string>& files) {
    for (const auto& file : files) {
        if (!workspace.integer("SELECT 1 FROM notes WHERE instr(origin, ? || ':') = 1", file)) {
            workspace.run("DELETE FROM skipped WHERE instr(origin || ':', ? || ':') = 1", file);
            workspace.run("UPDATE imports SET source = '…' || substr(source, length(?1) + 1)"
                          " WHERE instr(source || ' and ', ?1 || ' and ') = 1",
                          std::filesystem::path(file).filename().string());
        }
    }
}

ChartTraces::ChartTraces(Workspace& workspace, std::span<const std::int64_t> charts) {
    constexpr std::size_t shortest_word = 3;
    for (const auto chart : charts) {
        imports_.insert_range(workspace.integers("SELECT DISTINCT import FROM facts WHERE subject = ?", chart));
        for (auto rows = workspace.query("SELECT name || ' ' || main_id FROM subjects WHERE id = ?", chart);
             rows.next();) {
            words_.insert_range(split_list(lower_case(rows.view(0)), ' '));
        }
    }
    std::erase_if(words_, [](const std::string& word) { return word.size() < shortest_word; });
}

void ChartTraces::forget(Workspace& workspace) const {
    for (const auto import : imports_) {
        workspace.run("UPDATE imports SET source = '…' WHERE id = ? AND added + facts = 0", import);
        for (const auto& word : words_) {
            workspace.run("UPDATE imports SET source = '…' WHERE id = ? AND instr(lower(source), ?)", import, word);
            workspace.run("DELETE FROM skipped WHERE import = ? AND instr(lower(origin || ' ' || reason), ?)", import,
                          word);
        }
    }
}

void ask_for_rewriting(Workspace& workspace) { workspace.set_setting(rewrite_key, "due"); }

void rewrite_if_asked(Workspace& workspace) {
    if (!workspace.setting(rewrite_key).empty()) {
        Transaction reading(workspace); // It mends any free page that a crash has torn, which VACUUM would stop at.
        workspace.read_pages([](std::string_view) {});
        reading.commit();
        workspace.run_script("VACUUM main");
        workspace.set_setting(rewrite_key, "");
    }
}

} // namespace fcm
