#include "core/base/files.h"
#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"
#include "ui/shared/bars.h"
#include "ui/training/run_view.h"

#include <QAbstractItemModelTester>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>

using namespace fcm;
using namespace fcm::test;

namespace {

void choose(Desktop& desktop, const QString& name, const QString& text) {
    auto* combo = desktop.find<QComboBox>(name);
    combo->setCurrentText(text);
    Q_EMIT combo->activated(combo->currentIndex());
    desktop.settle();
}

QStringList row_of(const QTableWidget* table, const QString& title) {
    QStringList cells;
    const int row = table->findItems(title, Qt::MatchStartsWith).at(0)->row();
    for (int column = 1; column < table->columnCount(); ++column) {
        cells << table->item(row, column)->text();
    }
    return cells;
}

} // namespace

class TrainingPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gives_each_site_a_link_and_shows_its_updates() {
        Desktop desktop;
        desktop.open_with(clinic_csv(600), "training");
        const auto& study = desktop.window->session().study();
        choose(desktop, "strategy", "Asynchronous");
        choose(desktop, "links", "Each site's own…");
        desktop.click("munich_tokyo");
        desktop.click("accept");
        QCOMPARE(study.links, "munich-tokyo");

        choose(desktop, "links", "Each site's own…");
        QVERIFY(!desktop.find("returns_in_2")->isEnabled());
        desktop.find<QDoubleSpinBox>("bandwidth_1")->setValue(100);
        desktop.find<QDoubleSpinBox>("loss_2")->setValue(0.5);
        desktop.find<QDoubleSpinBox>("drops_after_2")->setValue(6);
        desktop.click("accept");
        QCOMPARE(study.links,
                 "latency=30ms jitter=10ms bandwidth=100Mbit/s; latency=275ms jitter=75ms loss=0.5% drops-after=6");
        QCOMPARE(desktop.find<QComboBox>("links")->currentText(), "Each site's own…");

        desktop.click("rehearse_button");
        FCM_CONTAINS(desktop.text("verdict"), "Finished. Over the simulated links:");
        const auto* timeline = desktop.find<ui::UpdateStrip>("timeline");
        QVERIFY(timeline->isVisible());
        QCOMPARE(timeline->rows().size(), 1 + 20 + 7);
        const auto& updates = desktop.window->findChild<ui::RunView*>()->run().updates;
        const auto hover = [&](const SiteUpdate& update) {
            return timeline->hover_text(timeline->block_of(update).center().toPoint()).toStdString();
        };
        const SiteUpdate& far = *std::ranges::find(updates, 1, &SiteUpdate::site);
        QCOMPARE_GT(far.staleness, 1);
        FCM_CONTAINS(hover(far), "South, update 1\n");
        FCM_CONTAINS(hover(far), fmt::format("Staleness {},", far.staleness));
        FCM_CONTAINS(hover(*std::ranges::find(updates, SiteUpdate::Outcome::lost, &SiteUpdate::outcome)),
                     "dropped out");
    }

    void sets_saved_runs_side_by_side() {
        Desktop desktop;
        desktop.open_with(clinic_csv(600), "training");
        choose(desktop, "links", "Munich and Tokyo");
        desktop.click("rehearse_button");
        desktop.trigger("compare_runs");
        FCM_CONTAINS(desktop.failure(), "two saved runs");
        choose(desktop, "strategy", "Asynchronous");
        desktop.click("rehearse_button");

        desktop.trigger("compare_runs");
        const auto* table = desktop.find<QTableWidget>("comparison_table");
        QCOMPARE(row_of(table, "strategy"), QStringList({"fedavg", "async"}));
        QVERIFY(table->findItems("links", Qt::MatchExactly).isEmpty());
        QVERIFY(row_of(table, "Largest staleness")[0] == "0" && row_of(table, "Largest staleness")[1].toInt() > 1);
        const auto& lines = desktop.find<ui::LineChart>("compared_curves")->content().lines;
        QCOMPARE_LT(std::abs(lines.at(0).points.back().x - std::stod(row_of(table, "Total time")[0].toStdString())), 1);
        choose(desktop, "compare_along", "Training steps");
        QCOMPARE(lines.at(1).points.back().x, 20);
        desktop.find<QListWidget>("compared_runs")->item(0)->setCheckState(Qt::Unchecked);
        desktop.settle();
        QCOMPARE(lines.size(), 1);
    }

    void exports_a_model_and_scores_new_notes_with_it() {
        Desktop desktop;
        desktop.open_with(clinic_csv(600), "training");
        desktop.trigger("export_model");
        FCM_CONTAINS(desktop.failure(), "Finish a run");
        desktop.click("rehearse_button");
        desktop.trigger("export_model");
        FCM_CONTAINS(desktop.text("model_privacy"), "NOT COVERED BY ε");
        desktop.click("accept");
        desktop.pick(desktop.scratch.path("heart"));
        FCM_CONTAINS(read_file(desktop.scratch.path("heart.card.md")), "Heart, Lung");

        desktop.trigger("predict");
        QAbstractItemModel* scores = desktop.find<QTableView>("scores")->model();
        const QAbstractItemModelTester tester(scores);
        QCOMPARE(scores->rowCount(), 600);
        desktop.click("pick_model");
        desktop.pick(desktop.scratch.write("other.safetensors", "not a model"));
        FCM_CONTAINS(desktop.text("prediction_status"), "other.safetensors: the weights are damaged");
        QCOMPARE(scores->rowCount(), 0);
        desktop.click("pick_model");
        desktop.pick(desktop.scratch.path("heart.safetensors"));
        desktop.click("pick_notes");
        desktop.pick(desktop.scratch.write("new.csv", "note_id,text\nlung,Has asthma.\nheart,Has angina.\n"));
        QCOMPARE(scores->index(0, 0).data(), "heart");
        desktop.find<QTableView>("scores")->sortByColumn(3, Qt::DescendingOrder);
        desktop.click("save_predictions");
        desktop.pick(desktop.scratch.path("scores.csv"));
        FCM_CONTAINS(read_file(desktop.scratch.path("scores.csv")), "note_id,patient_id,Heart,Lung,remark\nlung,,0.");
        desktop.find<QTableView>("scores")->setCurrentIndex(scores->index(0, 3));
        QVERIFY(desktop.find<ui::Bars>("reasons")->bars().at(0).figure.startsWith('+'));
        desktop.photograph("reasons");
        desktop.click("save_features");
        desktop.pick(desktop.scratch.path("features.jsonl"));
        FCM_CONTAINS(read_file(desktop.scratch.path("features.jsonl")), R"("features":{"columns":[)");
    }

    void describes_rehearses_evaluates_and_adapts() {
        Desktop desktop;
        desktop.open_with(clinic_csv(600), "training");
        desktop.click("describe_labels");
        desktop.find<QLineEdit>("description_1")->setText("angina; arrhythmia");
        desktop.photograph("descriptions");
        desktop.click("accept");
        QCOMPARE(desktop.window->session().study().descriptions.substr(
                     desktop.window->session().study().descriptions.find('=')),
                 "=angina; arrhythmia");
        desktop.click("rehearse_button");
        FCM_CONTAINS(desktop.text("verdict"), "alone and without noise");
        QVERIFY(desktop.find("site_gains")->isVisible());
        QCOMPARE(row_of(desktop.find<QTableWidget>("site_gains"), "North").size(), 4);

        desktop.trigger("evaluate");
        const auto* table = desktop.find<QTableWidget>("evidence");
        const auto sensitivity_at = [&](int percent) {
            desktop.find<QSlider>("threshold")->setValue(percent);
            return row_of(table, "Everyone").at(3);
        };
        QCOMPARE(sensitivity_at(100), "0.000");
        QCOMPARE(sensitivity_at(1), "1.000");
        QCOMPARE(table->rowCount(), 3);
        QVERIFY(!desktop.find<ui::LineChart>("calibration")->content().lines.isEmpty());
        QVERIFY(!desktop.find<ui::Bars>("label_drivers")->bars().isEmpty());
        desktop.trigger("save_roc");
        desktop.pick(desktop.scratch.path("roc.csv"));
        FCM_CONTAINS(read_file(desktop.scratch.path("roc.csv")), "Sensitivity");
        desktop.photograph("evaluation");
        desktop.find<QDialog>("evaluation")->reject();
        desktop.settle();

        desktop.trigger("adapt");
        desktop.click("adapt_and_save");
        desktop.pick(desktop.scratch.path("ours"));
        FCM_CONTAINS(desktop.text("adaptation_status"), "Saved ours.safetensors");
        desktop.photograph("adapted");
        FCM_CONTAINS(read_file(desktop.scratch.path("ours.card.md")), "NOT COVERED BY ε");
    }
};

const bool registered_training_page = register_test<TrainingPageTest, QApplication>();
#include "training_page_test.moc"
