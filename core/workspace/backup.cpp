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
    transaction.commit();
}

} // namespace fcm
