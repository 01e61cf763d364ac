#include "core/workspace/backup.h"

#include "core/base/error.h"
#include "core/workspace/audit_log.h"

#include <QTemporaryFile>

namespace fcm {

void back_up(Workspace& workspace, const std::filesystem::path& file) {
    if (std::filesystem::exists(file)) {
        throw Error(file.string() + " exists, and a backup never replaces a file. Choose another name.");
    }
    const auto target = QFileInfo(file).absoluteFilePath();
    QTemporaryFile partial(target + ".XXXXXX");
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(fmt::format("{}: cannot be written: {}", file.string(), partial.errorString().toStdString()));
        }
    };
    require(partial.open());
    // Logged first, so that the copy's log ends where the original's does.
    record_event(workspace, "backup", nlohmann::json::object());
    workspace.run("VACUUM main INTO ?", partial.fileName().toStdString());
    require(partial.rename(target));
    partial.setAutoRemove(false);
}

} // namespace fcm
