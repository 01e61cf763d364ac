#include "core/workspace/paid_results.h"

#include "core/base/busy.h"
#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/workspace/anchor.h"
#include "core/workspace/runs.h"
#include "core/workspace/site_journal.h"
#include "core/workspace/trial_store.h"

#include <nlohmann/json.hpp>

namespace fcm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PaidResult, json, trial, title, study, is_table)

namespace {

std::filesystem::path folder_of(Workspace& workspace) { return state_folder(workspace, "paid"); }

std::int64_t store(Workspace& workspace, const PaidResult& result) {
    if (result.trial != 0) {
        store_count(workspace, result.trial, result.json);
        return result.trial;
    }
    return result.is_table ? store_table(workspace, result.json)
                           : store_run(workspace, result.title, result.study, result.json);
}

/// Only once, even if a program was killed before it could remove the file.
std::int64_t adopt(Workspace& workspace, const std::filesystem::path& file, const PaidResult& result) {
    const std::string key = "adopted " + file.stem().string();
    Transaction transaction(workspace);
    if (workspace.setting(key).empty()) {
        workspace.set_setting(key, std::to_string(store(workspace, result)));
    }
    const auto stored = std::stoll(workspace.setting(key));
    transaction.commit();
    QFile::remove(file);
    return stored;
}

} // namespace

ResultRoom::ResultRoom(Workspace& workspace, std::int64_t bytes)
    : workspace_(&workspace), file_(folder_of(workspace) / (to_hex(random_bytes(8)) + ".json")),
      lock_(file_.fileName() + ".lock") {
    const QByteArray spaces(1 << 16, ' ');
    QDir().mkpath(QFileInfo(file_).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    bool has_room =
        lock_.tryLock() && file_.open(QIODevice::NewOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner);
    for (; has_room && bytes > 0; bytes -= spaces.size()) {
        has_room = file_.write(spaces) == spaces.size();
    }
    if (!has_room) {
        file_.remove();
        throw Error(
            fmt::format("{}: there is no room to keep the result, or the folder cannot be written. Nothing was spent.",
                        folder_of(workspace).string()));
    }
}

ResultRoom::~ResultRoom() {
    if (!is_used_) {
        file_.remove();
    }
}

std::int64_t ResultRoom::keep(const PaidResult& result, const Progress& progress) {
    const std::string text = nlohmann::json(result).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    is_used_ = file_.seek(0) && file_.write(text.data(), std::ssize(text)) == std::ssize(text);
    file_.close();
    try {
        for (;; progress.report("Waiting for the workspace")) {
            try {
                return adopt(*workspace_, file_.filesystemFileName(), result);
            } catch (const Busy&) {
                continue;
            }
        }
    } catch (const Error& error) {
        if (!is_used_) {
            throw;
        }
        throw Error(fmt::format("{} The result was paid for, and is safe: it joins the workspace when its runs or "
                                "counts are next shown, once it can be written.",
                                error.what()));
    }
}

std::int64_t store_table(Workspace& workspace, std::string_view json) {
    workspace.run("INSERT INTO cohort_tables VALUES (NULL, ?)", json);
    return workspace.last_id();
}

std::vector<std::string> stored_tables(Workspace& workspace) {
    adopt_paid_results(workspace);
    std::vector<std::string> tables;
    for (auto rows = workspace.query("SELECT json FROM cohort_tables ORDER BY id DESC"); rows.next();) {
        tables.push_back(rows.text(0));
    }
    return tables;
}

void adopt_paid_results(Workspace& workspace) try {
    const auto files = QDir(folder_of(workspace)).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed);
    // A copy must not take them from the original.
    if (files.isEmpty() || Anchor(workspace).standing() != Standing::current) {
        return;
    }
    for (const QFileInfo& file : files) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock()) {
            continue;
        }
        // A room is all spaces if its run was killed.
        if (const auto json = nlohmann::json::parse(read_file(file.filesystemFilePath()), nullptr, false);
            json.is_object()) {
            adopt(workspace, file.filesystemFilePath(), json);
        } else {
            QFile::remove(file.filePath());
        }
    }
} catch (const Error&) {
    // They wait for the next time.
    return;
}

} // namespace fcm
