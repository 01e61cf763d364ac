#include "tests/ui/desktop.h"

#include "core/workflows/importing/import_notes.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>

namespace fcm::test {

Desktop::Desktop(ui::MainWindow::Mode mode) {
    for (const auto* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(folder, scratch.path(folder).c_str());
    }
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path("XDG_CONFIG_HOME").c_str());
    // So that no test but those of the lock has to choose one.
    qputenv("FEDCLIMASK_WORKSPACE_PASSPHRASE", "for the window's tests");
    QApplication::setOrganizationName("fedclimask");
    QSettings().setValue("language", "en");
    window = std::make_unique<ui::MainWindow>(mode);
    window->resize(1280, 720);
    window->show();
    settle();
}

void Desktop::open_with(std::string_view csv, const QString& page) {
    import_notes(scratch.path("study.fcm"), {.paths = {scratch.write("notes.csv", csv)}});
    window->session().open(scratch.path("study.fcm"));
    window->show_page(page);
    settle();
}

void Desktop::settle() {
    // One job's end may start another, a turn of the event loop later.
    int idle_turns = 0;
    const auto is_busy = [&] {
        const auto* import = window->findChild<QDialog*>("import");
        return window->session().is_busy() ||
               (import != nullptr && std::ranges::any_of(import->findChildren<ui::Job*>(), &ui::Job::is_running));
    };
    if (!QTest::qWaitFor([&] { return (idle_turns = is_busy() ? 0 : idle_turns + 1) > 3; }, 60'000)) {
        throw Error("The window stayed busy.");
    }
}

QWidget* Desktop::focused() {
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window.get();
    top->activateWindow();
    if (!QTest::qWaitForWindowActive(top)) {
        throw Error("The window did not become active.");
    }
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void Desktop::click(const QString& button) {
    QWidget* widget = find(button);
    if (!QTest::qWaitFor([&] { return widget->isEnabled() && widget->isVisible(); })) {
        throw Error(button.toStdString() + " cannot be clicked.");
    }
    QTest::mouseClick(widget, Qt::LeftButton);
    settle();
}

void Desktop::trigger(const QString& action) {
    find<QAction>(action)->trigger();
    settle();
}

void Desktop::press(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(focused()->window()->windowHandle(), combination.key(), combination.keyboardModifiers());
        settle();
    }
}

void Desktop::type(const QString& text) {
    QTest::keyClicks(focused(), text);
    settle();
}

void Desktop::photograph(const QString& name) {
    if (const QString folder = qEnvironmentVariable("FEDCLIMASK_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(100);
        QWidget* dialog = QApplication::activeModalWidget();
        (dialog != nullptr ? dialog : window.get())->grab().save(folder + '/' + name + ".png");
    }
}

void Desktop::drop(const std::filesystem::path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file.c_str())});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &release);
    settle();
}

void Desktop::pick(const std::filesystem::path& file) {
    find<QLineEdit>("fileNameEdit")->setText(file.c_str());
    qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
    settle();
}

} // namespace fcm::test
