#include "ui/stage/stage.h"

#include "core/workflows/importing/import_notes.h"
#include "core/workspace/anchor.h"

#include <QProcess>
#include <QScreen>

namespace fcm::ui {

StageDemo::~StageDemo() {
    std::error_code is_gone_already;
    std::filesystem::remove(*anchor_, is_gone_already);
}

void StageDemo::open_in(Session& session) {
    const std::filesystem::path path = folder_.filePath("demo.fcm").toStdString();
    session.open(path, [path, anchor = anchor_](const Progress& progress) {
        create_demo(path, {}, progress, Demo::across_borders);
        Workspace workspace(path);
        *anchor = Anchor(workspace).path();
        return QString();
    });
}

double stage_scale(const QSize& screen) {
    constexpr double step = 0.05;
    const double room = std::min(screen.width() / 1280.0, screen.height() / 720.0);
    return std::max(1.0, step * std::floor((room / step) + 1e-6));
}

void start_presenting(QWidget* window) {
    if (!QProcess::startDetached(QApplication::applicationFilePath(),
                                 {"--present", "--screen", window->screen()->name()})) {
        throw Error(Session::tr("The presentation could not be started.").toStdString());
    }
    window->showMinimized();
}

} // namespace fcm::ui
