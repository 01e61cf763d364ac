#include "core/base/files.h"
#include "core/workflows/importing/import_notes.h"
#include "tests/support/clinic.h"
#include "tests/support/radiographs.h"
#include "tests/support/tiny_backbone.h"
#include "tests/ui/desktop.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QTabBar>
#include <QTabWidget>
#include <QTableWidget>

using namespace fcm;
using namespace fcm::test;

namespace {

void choose(Desktop& desktop, const QString& name, const QString& text) {
    auto* combo = desktop.find<QComboBox>(name);
    combo->setCurrentText(text);
    Q_EMIT combo->activated(combo->currentIndex());
    desktop.settle();
}

/// From the first start to the Training page, with a network that needs no download.
void prepare_training(Desktop& desktop) {
    qputenv("HF_HUB_CACHE", desktop.scratch.path("no models").c_str());
    desktop.drop(write_radiographs(desktop.scratch, 400));
    QTRY_VERIFY(desktop.text("found").contains("800 images"));
    desktop.press({"Return"});
    desktop.click("go_to_training_button");
    QVERIFY(desktop.find("download_backbone")->isVisible() && !desktop.find("level")->isVisible());
    choose(desktop, "backbone", "From a folder…");
    desktop.pick(write_tiny_backbone(desktop.scratch.path("tiny")));
    QCOMPARE(desktop.find<QComboBox>("backbone")->currentText(), "tiny");
    QVERIFY(!desktop.find("download_backbone")->isVisible());
    desktop.click("advanced");
    desktop.find<QLineEdit>("image-size")->setFocus();
    desktop.press({"Ctrl+A"});
    desktop.type("32");
    desktop.press({"Return"});
    QCOMPARE(desktop.window->session().study().image_size, 32);
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shows_thumbnails_with_their_labels() {
        Desktop desktop;
        const auto list = write_radiographs(desktop.scratch, 12);
        desktop.scratch.write("scans/films/23.png", "damaged");
        write_file(list, read_file(list).replace(read_file(list).find("North,1,1"), 9, "North,-1,1"));
        desktop.drop(list);
        QTRY_COMPARE(desktop.text("found"), "This lists 24 images. People: 12. Labels: Fibrosis, Mass.");
        QVERIFY(desktop.find("uncertain")->isVisible() && !desktop.find("column_text")->isVisible());
        desktop.find<QComboBox>("uncertain")->setCurrentText("Count as present");
        desktop.press({"Return"});
        QCOMPARE(desktop.text("message"), "Added 23 images. Skipped 1: see Sources.");
        QCOMPARE(desktop.text("image_patient_count"), "12");

        auto* grid = desktop.find<QListView>("thumbnails");
        QVERIFY(grid->isVisible());
        const QAbstractItemModel* model = grid->model();
        const QAbstractItemModelTester tester(grid->model());
        QCOMPARE(model->index(0, 0).data().toString(), "Fibrosis, Mass");
        const QImage with_mass = model->index(6, 0).data(Qt::DecorationRole).value<QPixmap>().toImage();
        QVERIFY(qGray(with_mass.pixel(with_mass.rect().center())) > qGray(with_mass.pixel(2, 2)) + 60);
        desktop.find<QComboBox>("image_label_filter")->setCurrentText("Mass");
        desktop.settle();
        QCOMPARE(model->rowCount(), 8);
        desktop.trigger("search");
        desktop.type("p3");
        QCOMPARE(model->rowCount(), 2);
        grid->setFocus();
        desktop.press({"Home", "Return"});
        QCOMPARE(desktop.text("image_details"), "Mass\nfilms/6.png\nPatient: P3\nSouth");
        desktop.press({"Escape"});

        desktop.trigger("add_opt_outs");
        desktop.pick(desktop.scratch.write("out.txt", "P3\n"));
        FCM_CONTAINS(desktop.text("message"), "Images left out: 2.");
        QCOMPARE(model->index(0, 0).data().toString(), "Opted out");
        grid->setCurrentIndex(model->index(1, 0));
        desktop.trigger("erase_patient");
        desktop.click("accept");
        QCOMPARE(desktop.text("image_count"), "21");
    }

    void goes_from_import_to_an_exported_private_model() {
        Desktop desktop;
        prepare_training(desktop);
        desktop.click("rehearse_button");
        QCOMPARE(desktop.failure(), "");
        FCM_CONTAINS(desktop.text("verdict"), "The best site alone");
        QCOMPARE_GT(std::stod(desktop.text("auroc")), 0.85);

        desktop.click("real_run_button");
        desktop.click("accept");
        QCOMPARE(desktop.failure(), "");
        desktop.trigger("export_model");
        FCM_CONTAINS(desktop.text("model_privacy"), "Differentially private for one patient");
        desktop.click("accept");
        desktop.pick(desktop.scratch.path("chest"));
        FCM_CONTAINS(read_file(desktop.scratch.path("chest.card.md")), "It scores an image for");

        desktop.trigger("predict");
        const QAbstractItemModel* scores = desktop.find<QTableView>("scores")->model();
        QCOMPARE(scores->rowCount(), 800);
        desktop.click("pick_model");
        desktop.pick(desktop.scratch.path("chest.safetensors"));
        desktop.scratch.write("new/clear.png", to_png(invented_picture(900)));
        desktop.scratch.write("new/striped.png", to_png(invented_picture(901, false, true)));
        desktop.click("pick_notes");
        desktop.pick(desktop.scratch.write("new/list.csv", "path\nclear.png\nstriped.png\nlost.png\n"));
        FCM_CONTAINS(desktop.text("prediction_status"), "2 images. Skipped 1");
        QCOMPARE(scores->headerData(2, Qt::Horizontal).toString().toLower(), "fibrosis");
        QCOMPARE(scores->index(0, 0).data(), "striped.png");
    }

    void runs_the_papers_experiment() {
        Desktop desktop;
        prepare_training(desktop);
        desktop.trigger("experiment");
        choose(desktop, "experiment_folds", "One fold, without intervals");
        desktop.click("run_experiment");
        QCOMPARE(desktop.text("experiment_status"), "Finished.");
        const auto* trials = desktop.find<QTableWidget>("experiment_trials");
        QCOMPARE(trials->rowCount(), 7);
        QCOMPARE(trials->item(2, 0)->text(), "Each patient");
        QCOMPARE_GT(trials->item(0, 2)->text().toDouble(), 0.99);
        QCOMPARE_GT(trials->item(2, 2)->text().toDouble(), 0.8);
        desktop.click("save_experiment");
        desktop.pick(desktop.scratch.path("experiment.csv"));
        FCM_CONTAINS(read_file(desktop.scratch.path("experiment.csv")), "Context-aware average,Gain\n∞,");
        desktop.click("use_paper_study");
        QCOMPARE(desktop.window->session().study().links, "munich-tokyo");
    }

    void notes_and_images_have_a_tab_each() {
        Desktop desktop;
        desktop.open_with(clinic_csv(20), "notes");
        QVERIFY(!desktop.find<QTabWidget>("kinds")->tabBar()->isVisible());
        import_notes(desktop.scratch.path("study.fcm"), {.paths = {write_radiographs(desktop.scratch, 3)}});
        desktop.window->session().open(desktop.scratch.path("study.fcm"));
        desktop.settle();
        QVERIFY(desktop.find<QTabWidget>("kinds")->tabBar()->isVisible() && desktop.find("thumbnails")->isVisible());
        QCOMPARE(desktop.text("note_count"), "20");
        QCOMPARE(desktop.text("image_count"), "6");
        desktop.click("go_to_training_button");
        QVERIFY(desktop.window->session().study().uses_images());
        choose(desktop, "records", "Notes");
        QVERIFY(desktop.find("level")->isVisible() && !desktop.find("backbone")->isVisible());
    }
};

const bool registered_images = register_test<ImagesTest, QApplication>();
#include "images_test.moc"
