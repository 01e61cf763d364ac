#include "core/base/files.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/audit_log.h"
#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"

#include <QListWidget>

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>
#include <QTimer>

using namespace fcm;
using namespace fcm::test;

namespace {

constexpr auto* officers = "the officer's own";

void fill(Desktop& desktop, std::initializer_list<std::pair<const char*, QString>> fields) {
    for (const auto& [name, text] : fields) {
        desktop.find<QLineEdit>(name)->setText(text);
    }
}

/// Returns the recovery code.
QString protect(Desktop& desktop) {
    fill(desktop, {{"officer_name", "Office"}, {"passphrase", officers}, {"passphrase_again", officers}});
    const QString code = desktop.find<QLabel>("recovery_code")->text();
    desktop.find<QCheckBox>("code_is_kept")->setChecked(true);
    desktop.photograph("protect");
    desktop.click("accept");
    return code;
}

void unlock(Desktop& desktop, const QString& passphrase) {
    fill(desktop, {{"unlock_passphrase", passphrase}});
    desktop.click("unlock");
}

QStringList shown_pages(Desktop& desktop) {
    auto names = desktop.window->page_names();
    const auto* list = desktop.find<QListWidget>("pages");
    for (int row = list->count() - 1; row >= 0; --row) {
        if (list->item(row)->isHidden()) {
            names.removeAt(row);
        }
    }
    return names;
}

} // namespace

class LockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dropped_notes_are_encrypted_and_the_recovery_code_opens_them() {
        Desktop desktop;
        qunsetenv(passphrase_variable);
        desktop.drop(desktop.scratch.write("notes.csv", clinic_csv(60)));
        desktop.click("accept");
        fill(desktop, {{"officer_name", "Office"}, {"passphrase", officers}, {"passphrase_again", officers}});
        desktop.click("accept");
        FCM_CONTAINS(desktop.text("form_fault"), "Write the recovery code down");
        const QString code = protect(desktop);
        QCOMPARE(desktop.text("note_count"), "60");
        const auto path = desktop.window->session().path();
        QVERIFY(!read_file(path).contains("No fever"));

        desktop.open_with(clinic_csv(5), "notes");
        QCOMPARE(desktop.text("user_name"), "Not encrypted");
        desktop.window->session().open(path);
        desktop.settle();
        fill(desktop, {{"passphrase", "a wrong guess"}});
        desktop.click("accept");
        FCM_CONTAINS(desktop.text("form_fault"), "neither the passphrase");
        desktop.photograph("sign_in");
        fill(desktop, {{"passphrase", code}});
        desktop.click("accept");
        QCOMPARE(desktop.text("note_count"), "60");
        QCOMPARE(desktop.failure(), "");
    }

    void an_idle_window_locks_and_each_person_sees_their_own_pages() {
        Desktop desktop;
        qunsetenv(passphrase_variable);
        desktop.open_with(clinic_csv(60), "masking");
        desktop.trigger("encrypt");
        protect(desktop);
        QCOMPARE(desktop.text("user_name"), "Office\nPrivacy officer");
        desktop.trigger("people");
        for (const auto& [name, role] : {std::pair{"Ward", 0}, {"Lab", 1}}) {
            desktop.click("add_person");
            const auto own = QString("%1 knows this").arg(name);
            fill(desktop, {{"person_name", name},
                           {"new_passphrase", own},
                           {"new_passphrase_again", own},
                           {"passphrase", officers}});
            desktop.find<QComboBox>("person_role")->setCurrentIndex(role);
            desktop.click("accept");
        }
        QCOMPARE(desktop.find<QTableWidget>("staff")->rowCount(), 3);
        desktop.photograph("people");

        auto* idle = desktop.find<QTimer>("idle_timer");
        QVERIFY(idle->isActive() && idle->intervalAsDuration() == std::chrono::minutes(10));
        QMetaObject::invokeMethod(idle, "timeout");
        desktop.settle();
        QVERIFY(!desktop.window->centralWidget()->isVisible() && desktop.window->findChildren<QDialog*>().isEmpty());
        desktop.press({"Ctrl+I", "Ctrl+1", "Return"});
        QVERIFY(desktop.window->findChildren<QDialog*>().isEmpty());
        FCM_CONTAINS(desktop.text("unlock_fault"), "nobody's passphrase");
        desktop.photograph("locked");

        unlock(desktop, "Lab knows this");
        QCOMPARE(shown_pages(desktop),
                 QStringList({"hospitals", "trials", "cohorts", "privacy", "training", "federation"}));
        desktop.window->show_page("masking");
        desktop.settle();
        QVERIFY(!desktop.find("masking")->isVisible() && desktop.find("hospitals")->isVisible());
        desktop.photograph("researcher");

        desktop.press({"Ctrl+Shift+L"});
        unlock(desktop, "Ward knows this");
        QVERIFY(!shown_pages(desktop).contains("training"));
        desktop.window->show_page("masking");
        desktop.settle();
        desktop.trigger("approve");
        Workspace& workspace = desktop.window->session().project().workspace();
        QCOMPARE(list_events(workspace, 1, "approval").at(0).user, "Ward");
        QCOMPARE(list_events(workspace, 1, "read").at(0).user, "Ward");
        QVERIFY(!std::ranges::contains(list_events(workspace, -1, "read"), "Lab", &LoggedEvent::user));
        QCOMPARE(desktop.failure(), "");
    }
};

static const bool registered = register_test<LockTest, QApplication>();

#include "lock_test.moc"
