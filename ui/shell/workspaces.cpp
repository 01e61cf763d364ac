#include "ui/shell/workspaces.h"

#include "core/workflows/importing/import_notes.h"
#include "ui/shared/dialogs.h"

#include <QSettings>
#include <QStandardPaths>

namespace fcm::ui {

std::filesystem::path workspace_folder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    return folder.filesystemAbsolutePath();
}

std::filesystem::path unused_workspace_path() {
    for (int number = 1;; ++number) {
        auto path = workspace_folder() / fmt::format("notes-{}{}", number, workspace_ending);
        if (!std::filesystem::exists(path)) {
            return path;
        }
    }
}

QStringList recent_workspaces() {
    auto paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void remember_workspace(const QString& path) {
    constexpr int remembered = 6;
    auto paths = recent_workspaces();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recent", paths.mid(0, remembered));
}

void open_demo(Session& session, Demo demo) {
    const bool is_six = demo == Demo::six_hospitals;
    const auto path =
        workspace_folder() / fmt::format("{}{}", is_six ? "demo" : "demo-across-borders", workspace_ending);
    session.open(path, [=](const Progress& progress) {
        const auto has_notes = [&] {
            Workspace workspace(path);
            return count_notes(workspace) > 0;
        };
        if (QFileInfo(path).size() == 0 || !has_notes()) {
            create_demo(path, {}, progress, demo);
        }
        return is_six ? Session::tr("The demo's six hospitals and all their patients are invented.")
                      : Session::tr("The hospitals in Munich, Tokyo and Boston and all their patients are invented.");
    });
}

void ask_to_open_workspace(Session& session, QWidget* parent) {
    pick_paths(parent, Session::tr("Open workspace"), Pick::file, Session::tr("Workspaces (*.fcm);;All files (*)"),
               [&session](const Paths& paths) { session.open(paths.front()); });
}

void ask_for_new_workspace(Session& session, QWidget* parent) {
    pick_new_file(parent, Session::tr("New workspace"), "study.fcm", Session::tr("Workspaces (*.fcm)"),
                  [&session](const std::filesystem::path& path) {
                      session.open(path, [path](const Progress&) {
                          if (!Workspace::create(path)) {
                              throw Error(path.string() +
                                          " exists, and a workspace never replaces a file. Choose another name.");
                          }
                          return QString();
                      });
                  });
}

} // namespace fcm::ui
