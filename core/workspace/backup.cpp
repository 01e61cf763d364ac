#include "core/workspace/backup.h"

#include "core/base/output_file.h"
#include "core/workspace/audit_log.h"

namespace fcm {

void back_up(Workspace& workspace, const std::filesystem::path& file, const Progress& progress) {
    const auto require_absent = [&] {
        if (std::filesystem::exists(file)) {
            throw Error(file.string() + " exists, and a backup never replaces a file. Choose another name.");
        }
    };
    require_absent();
    OutputFile copy(file);
    Transaction transaction(workspace);
    const auto size = static_cast<double>(std::filesystem::file_size(workspace.path()));
    workspace.read_pages([&](std::string_view page) {
        progress.report("Copying the workspace", static_cast<double>(copy.pos()) / size);
        copy.add(page);
    });
    require_absent();
    record_event(workspace, "backup", nlohmann::json::object());
    copy.finish();
    try { // Its log must end where the original's does, or it would count as an older file when it is restored.
        const LoggedEvent last = list_events(workspace, 1).front();
        Database(file).run("INSERT INTO audit_log VALUES (?, ?, ?, ?, ?, ?)", last.number, last.time, last.user,
                           last.event, last.details, last.hash);
        transaction.commit();
    } catch (const Error&) {
        std::filesystem::remove(file);
        throw;
    }
}

} // namespace fcm
