#include "core/base/files.h"
#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"
#include "ui/hospitals/heatmap.h"
#include "ui/shared/bars.h"
#include "ui/shared/figure.h"
#include "ui/training/run_view.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLineEdit>
#include <QListWidget>

using namespace fcm;
using namespace fcm::test;

namespace {

void click_page(Desktop& desktop, const QString& title) {
    auto* pages = desktop.find<QListWidget>("pages");
    QTest::mouseClick(pages->viewport(), Qt::LeftButton, {},
                      pages->visualItemRect(pages->findItems(title, Qt::MatchExactly).at(0)).center());
    desktop.settle();
}

const RunResult& shown_run(Desktop& desktop) { return desktop.window->findChild<ui::RunView*>()->run(); }

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goes_from_a_dropped_file_to_a_finished_run() {
        Desktop desktop;
        desktop.drop(
            desktop.scratch.write("export.csv", clinic_csv(1500, "note_id,subject_id,hospital,Feld 4,Feld 5")));
        auto* text = desktop.find<QComboBox>("column_text");
        QTRY_COMPARE(text->count(), 6);
        QCOMPARE(desktop.find<QComboBox>("column_patient")->currentText(), "subject_id");
        text->setCurrentText("Feld 4");
        desktop.find<QComboBox>("column_labels")->setCurrentText("Feld 5");
        desktop.settle();
        desktop.press({"Return"});
        QCOMPARE(desktop.text("message"), "Added 1,500 notes.");
        QCOMPARE(desktop.text("label_count"), "2");
        QVERIFY(!desktop.find("synthetic_badge")->isVisible());

        click_page(desktop, "Training");
        desktop.find<QSlider>("epsilon")->triggerAction(QSlider::SliderSingleStepSub);
        desktop.click("rehearse_button");
        QCOMPARE(desktop.failure(), "");
        QCOMPARE(desktop.text("epsilon_spent"), "4 / 4");
        QVERIFY(std::stod(desktop.text("auroc")) > 0.95);
        QCOMPARE(desktop.find<ui::LineChart>("curves")->content().lines.size(), 5);
        QCOMPARE(desktop.find<QTableWidget>("label_scores")->item(1, 0)->text(), "Heart");

        const RunResult run = shown_run(desktop);
        const auto path = desktop.window->session().path();
        desktop.window = std::make_unique<ui::MainWindow>();
        desktop.window->show();
        desktop.window->show_page("training");
        desktop.window->session().open(path);
        desktop.settle();
        QVERIFY(shown_run(desktop) == run);
        QCOMPARE(desktop.window->session().study().epsilon, 4);
    }

    void takes_the_demo_to_a_private_run_in_three_clicks() {
        Desktop desktop;
        desktop.click("demo_button");
        QCOMPARE(desktop.text("note_count"), "12,996");
        QVERIFY(desktop.find("synthetic_badge")->isVisible());
        click_page(desktop, "Training");
        desktop.click("rehearse_button");
        FCM_CONTAINS(desktop.text("verdict"), "Finished.");
        QCOMPARE(shown_run(desktop).sites.size(), 6);
        QVERIFY(shown_run(desktop).epsilon <= 5);
        QVERIFY(shown_run(desktop).scores().macro->value > 0.8);
        QVERIFY2(desktop.window->minimumSizeHint().boundedTo({1280, 720}) == desktop.window->minimumSizeHint(),
                 "It must fit a projector");
    }

    void pauses_and_stops_a_run() {
        Desktop desktop;
        desktop.open_with(clinic_csv(300), "training");
        desktop.trigger("slow_motion");
        desktop.find<QAction>("rehearse")->trigger();
        const auto points = [&] {
            return shown_run(desktop).curves.empty() ? 0 : shown_run(desktop).curves[0].points.size();
        };
        QTRY_VERIFY_WITH_TIMEOUT(points() > 1, 60'000);
        desktop.find<QAction>("pause")->trigger();
        const auto when_paused = points();
        QTest::qWait(1200);
        QVERIFY(points() <= when_paused + 2);
        desktop.trigger("stop");
        FCM_CONTAINS(desktop.text("verdict"), "Stopped at step");
        FCM_CONTAINS(desktop.find<QComboBox>("runs")->currentText().toStdString(), "(stopped)");
    }

    void names_the_cause_of_bad_input_and_loses_nothing() {
        Desktop desktop;
        desktop.open_with(clinic_csv(30), "notes");
        desktop.drop(desktop.scratch.write("broken.csv", clinic_csv(60) + "N9,P9,North,\"never closed,\n"));
        QTRY_VERIFY(desktop.text("problem").contains("broken.csv, row 61"));
        QVERIFY(!desktop.find("accept")->isEnabled());
        desktop.press({"Escape"});
        QCOMPARE(count_notes(desktop.window->session().project().workspace()), 30);

        desktop.press({"Ctrl+2"});
        QVERIFY(desktop.find("panes")->isVisible());
        desktop.window->show_page("training");
        desktop.window->session().set_study({.labels = {"<b>Kidney</b>"}});
        desktop.click("rehearse_button");
        FCM_CONTAINS(desktop.failure(), "<b>Kidney</b>");
        QCOMPARE(desktop.find<QLabel>("failure")->textFormat(), Qt::PlainText);
        QVERIFY(desktop.find("rehearse_button")->isEnabled());
    }

    void searches_filters_and_sorts_the_table() {
        Desktop desktop;
        desktop.open_with(clinic_csv(900) + "Z1,ZP,North,Mr. Ivo Marlett has sarcoidosis.,\n", "notes");
        auto* table = desktop.find<QTableView>("notes_table");
        const QAbstractItemModel* model = table->model();
        const QAbstractItemModelTester tester(table->model());
        QCOMPARE(model->rowCount(), 901);
        desktop.find<QComboBox>("hospital_filter")->setCurrentText("North");
        desktop.settle();
        QCOMPARE(model->rowCount(), 301);
        table->sortByColumn(0, Qt::DescendingOrder);
        desktop.settle();
        QCOMPARE(model->index(0, 0).data(), "Z1");
        desktop.press({"Ctrl+F"});
        desktop.type("SARCOID*");
        QCOMPARE(model->rowCount(), 1);
        const auto excerpt = model->index(0, 6).data().toString();
        QVERIFY(excerpt.contains("sarcoidosis") && !excerpt.contains("Marlett"));
        table->setFocus();
        desktop.press({"Down", "Return"});
        QVERIFY(desktop.find("panes")->isVisible());
        FCM_CONTAINS(desktop.text("where"), "North");
    }

    void weights_follow_the_context_alpha() {
        Desktop desktop;
        desktop.open_with(clinic_csv(900), "hospitals");
        const auto north = [&] { return desktop.find<ui::Bars>("weights")->bars().at(0).figure; };
        auto* alpha = desktop.find<QSlider>("context_alpha");
        alpha->setValue(0);
        QCOMPARE(north(), "33.3%");
        alpha->setValue(100);
        QVERIFY(north() > "40.0%" && north() < "50.0%");
        QCOMPARE(desktop.window->session().study().context_alpha, 1);

        auto* heatmap = desktop.find<ui::Heatmap>("heatmap");
        QVERIFY2(desktop.find<QComboBox>("grouping")->currentIndex() > 0, "Two hospitals are too few to correlate");
        QTest::mouseClick(heatmap, Qt::LeftButton, {}, heatmap->cell_rect(1, 0).center().toPoint());
        QVERIFY(desktop.find<ui::LineChart>("scatter_chart")->content().lines.size() >= 3);
        for (const auto& [name, start] :
             {std::pair("f.png", "\x89PNG"), std::pair("f.svg", "<?xml"), std::pair("f.csv", "Feature,Notes")}) {
            ui::save_figure(heatmap, heatmap->rows(), desktop.scratch.path(name));
            QVERIFY(read_file(desktop.scratch.path(name)).starts_with(start));
        }
    }
};

const bool registered_main_job = register_test<MainJobTest, QApplication>();
#include "main_job_test.moc"
