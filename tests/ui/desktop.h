#pragma once

#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>

namespace fcm::test {

/// The real main window, shown, with settings and folders of its own.
class Desktop {
public:
    explicit Desktop(ui::MainWindow::Mode mode = ui::MainWindow::Mode::working);

    /// Imports a CSV into a new workspace, opens it, and shows a page.
    void open_with(std::string_view csv, const QString& page);
    /// Waits until no background work is left. Throws if that takes a minute.
    void settle();

    /// The visible one, if several have the name. Throws if there is none.
    template <typename Object = QWidget>
    Object* find(const QString& name) {
        const auto found = window->findChildren<Object*>(name);
        if (found.isEmpty()) {
            throw Error("The window has no " + name.toStdString());
        }
        const auto shown =
            std::ranges::find_if(found, [](QObject* object) { return object->property("visible").toBool(); });
        return shown != found.end() ? *shown : found.front();
    }
    std::string text(const QString& label) { return find<QLabel>(label)->text().toStdString(); }
    /// What the banner says, if it shows.
    std::string failure() { return find("banner")->isVisible() ? text("failure") : ""; }

    /// Each of these settles afterwards.
    void click(const QString& button);
    void trigger(const QString& action);
    /// Sends keys such as "Ctrl+Z", one after another, to whatever has the focus.
    void press(std::initializer_list<const char*> keys);
    void type(const QString& text);
    void drop(const std::filesystem::path& file);
    /// Answers the file dialog that is open.
    void pick(const std::filesystem::path& file);

    /// Saves the window, or its open dialog, as NAME.png in the folder FEDCLIMASK_SCREENSHOTS, if that is set.
    void photograph(const QString& name);

    Scratch scratch;
    std::unique_ptr<ui::MainWindow> window;

private:
    QWidget* focused();
};

} // namespace fcm::test
