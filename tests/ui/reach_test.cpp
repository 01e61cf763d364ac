#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"
#include "ui/shared/language.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenuBar>
#include <QTabWidget>

using namespace fcm;
using namespace fcm::test;

namespace {

/// The controls in view that a screen reader cannot name, or that Tab cannot reach.
QStringList faults_in(const QWidget& window) {
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool takes_tab = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        const auto what = QString("%1 %2 in %3")
                              .arg(widget->metaObject()->className(), widget->objectName(),
                                   widget->parentWidget()->metaObject()->className());
        if (!widget->isVisible()) {
            continue;
        }
        if (takes_tab && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            faults << "No name: " + what;
        }
        if (widget->inherits("QPushButton") && !takes_tab) {
            faults << "Out of reach: " + what;
        }
    }
    return faults;
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_control_has_a_name_and_takes_the_keyboard() {
        Desktop desktop;
        QStringList faults = faults_in(*desktop.window);
        desktop.open_with(clinic_csv(90), "notes");
        for (const QString& page : desktop.window->page_names()) {
            desktop.trigger("show_" + page);
            faults << faults_in(*desktop.window);
            for (QTabWidget* tabs : desktop.find(page)->findChildren<QTabWidget*>()) {
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    desktop.settle();
                    faults << faults_in(*desktop.window);
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void every_page_fits_a_projector_and_has_its_own_menu_key_in_each_language() {
        Desktop desktop;
        desktop.open_with(clinic_csv(90), "notes");
        for (const auto& language : ui::languages) {
            desktop.trigger(QString("language_%1").arg(language.code));
            for (const QString& page : desktop.window->page_names()) {
                desktop.trigger("show_" + page);
                const QSize least = desktop.window->minimumSizeHint();
                QVERIFY2(least.width() <= 1280 && least.height() <= 720, qPrintable(page + ' ' + language.code));
                QSet<QKeySequence> keys;
                for (const QAction* menu : desktop.window->menuBar()->actions()) {
                    keys << QKeySequence::mnemonic(menu->text());
                }
                QCOMPARE(keys.size(), desktop.window->menuBar()->actions().size());
            }
        }
    }

    void the_next_start_remembers_the_page_and_the_workspace() {
        Desktop desktop;
        desktop.open_with(clinic_csv(30), "privacy");
        desktop.window->close();
        desktop.window = std::make_unique<ui::MainWindow>();
        desktop.window->show();
        desktop.click("recent_workspace");
        QVERIFY(desktop.find("privacy")->isVisible());
    }
};

static const bool registered = register_test<ReachTest, QApplication>();

#include "reach_test.moc"
