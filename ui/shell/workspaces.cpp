#include "ui/shell/workspaces.h"

#include "core/base/text.h"
#include "core/workflows/importing/import_notes.h"
#include "ui/access/passphrase_dialogs.h"
#include "ui/notes/import_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QSettings>
#include <QStandardPaths>

namespace fcm::ui {
namespace {

[[noreturn]] void refuse_taken(const std::filesystem::path& path) {
    throw Error(Session::tr("%1 exists, and a workspace never replaces a file. Choose another name.")
                    .arg(qt(path.string()))
                    .toStdString());
}

} // namespace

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
    const auto create = [&session](const std::filesystem::path& path, const std::optional<FirstPeople>& people) {
        session.open(path, [=](const Progress&) {
            if (!Workspace::create(path)) {
                refuse_taken(path);
            }
            encrypt_workspace(path, people.value());
            return QString();
        });
    };
    pick_new_file(parent, Session::tr("New workspace"), "study.fcm", Session::tr("Workspaces (*.fcm)"),
                  [=, &session](const std::filesystem::path& path) {
                      session.attempt([&] {
                          if (QFileInfo(path).size() > 0) {
                              refuse_taken(path);
                          }
                          with_first_people(parent, path, std::bind_front(create, path));
                      });
                  });
}

void open_or_import(Session& session, QWidget* parent, const Paths& paths) {
    if (paths.size() == 1 && lower_case(paths.front().extension().string()) == workspace_ending) {
        session.open(paths.front());
    } else {
        (new ImportDialog(session, parent, paths))->open();
    }
}

} // namespace fcm::ui
