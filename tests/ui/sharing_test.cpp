#include "core/workflows/training/train.h"
#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"

#include <QTableView>

using namespace fcm;
using namespace fcm::test;

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_shared_study_opens_in_another_workbench() {
        const Scratch post;
        std::string auroc;
        {
            Desktop sender;
            sender.open_with(clinic_csv(900), "notes");
            train(sender.window->session().project(), {.epsilon = 4, .steps = 6, .real = true}, {});
            sender.window->show_page("training");
            sender.settle();
            auroc = sender.text("auroc");
            sender.trigger("share_study");
            sender.click("accept");
            sender.pick(post.path("study.zip"));
            QCOMPARE(sender.text("message"), "Saved study.zip.");
        }
        Desktop reader;
        reader.open_with(clinic_csv(30), "notes");
        reader.trigger("open_shared");
        reader.pick(post.path("study.zip"));
        QCOMPARE(reader.text("auroc"), auroc);
        QCOMPARE(reader.text("time"), "–");
        reader.click("accept");
        QCOMPARE(reader.window->session().study().epsilon, 4);
        QVERIFY(!reader.window->session().study().real);
    }

    void a_backup_keeps_a_patient_who_is_then_erased() {
        Desktop desktop;
        desktop.open_with(clinic_csv(30), "notes");
        desktop.trigger("back_up");
        desktop.pick(desktop.scratch.path("copy.fcm"));
        desktop.find<QTableView>("notes_table")->selectRow(4);
        desktop.trigger("erase_patient");
        desktop.click("accept");
        QCOMPARE(desktop.text("note_count"), "29");
        FCM_CONTAINS(error_of([&] { desktop.window->session().project().load(5); }), "no longer");
        desktop.drop(desktop.scratch.path("copy.fcm"));
        QCOMPARE(desktop.text("note_count"), "30");
    }
};

static const bool registered = register_test<SharingTest, QApplication>();

#include "sharing_test.moc"
