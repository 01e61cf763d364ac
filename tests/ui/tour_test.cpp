#include "core/base/files.h"
#include "core/workspace/runs.h"
#include "tests/ui/desktop.h"
#include "ui/masking/level_panes.h"
#include "ui/stage/world_map.h"

#include <QAction>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableWidget>
#include <QTimer>
#include <QVariantAnimation>

using namespace fcm;
using namespace fcm::test;

class TourTest : public QObject {
    Q_OBJECT

    std::optional<Desktop> stage_;
    std::chrono::milliseconds length_{};

    /// Lets the time of this stop run out.
    void play_on(const QString& page) {
        auto* timer = stage_->find<QTimer>("tour_timer");
        length_ += timer->intervalAsDuration();
        const auto title = stage_->text("tour_title");
        timer->start(0);
        QTRY_VERIFY(stage_->text("tour_title") != title);
        // On a slow computer, the stop's own time could run out before the checks.
        timer->stop();
        QTRY_VERIFY_WITH_TIMEOUT(!stage_->window->session().is_busy(), 240'000);
        stage_->settle();
        QCOMPARE(stage_->failure(), "");
        QVERIFY2(stage_->find(page)->isVisible(), qPrintable(page));
        QCOMPARE(stage_->window->size(), QSize(1280, 720));
    }

    std::string pane(int level) {
        return stage_->find<ui::LevelPanes>("audience_panes")->content().panes.at(level).text;
    }

private Q_SLOTS:
    void initTestCase() { stage_.emplace(ui::MainWindow::Mode::presenting); }
    void cleanupTestCase() { stage_.reset(); }

    void the_whole_tour_plays_by_itself() {
        QCOMPARE(stage_->window->findChildren<QWidget*>("holding").size(), 3);
        stage_->photograph("tour_question");
        stage_->press({"F5"});
        play_on("one_fact");
        const auto* concepts = stage_->find<QTableWidget>("shared_concepts");
        QCOMPARE(concepts->rowCount(), 3);
        QCOMPARE(concepts->item(0, 2)->text() + concepts->item(0, 3)->text(), "Vorhofflimmern心房細動");
        play_on("in_flight");
        auto* clock = stage_->find<QVariantAnimation>("flight_clock");
        clock->pause();
        int moments_in_flight = 0;
        for (int moment = 1; moment < 100; ++moment) {
            clock->setCurrentTime(clock->duration() * moment / 101);
            moments_in_flight += stage_->find<ui::WorldMap>("world_map")->messages().empty() ? 0 : 1;
        }
        QCOMPARE_GT(moments_in_flight, 50);
        clock->setCurrentTime(clock->duration());
        QCOMPARE(stage_->text("flight_round"), "20 of 20");
        QCOMPARE_GT(std::stod(stage_->text("flight_score")), 0.8);
        play_on("borders_table");
        QCOMPARE(stage_->find<QTableWidget>("borders_rows")->columnCount(), 5);
        play_on("joining");
        const auto wrong = [&](const char* score) { return std::stoi(stage_->text(score)); };
        QCOMPARE_LT(wrong("score_joined"), wrong("score_alone"));
        stage_->photograph("tour_joining");
        play_on("audience");
        QVERIFY(!pane(0).contains("Halvorsen") && pane(0).contains("metformin") && !pane(1).contains("metformin"));
        QVERIFY(!pane(0).contains("Huber") && !pane(0).contains("花子") && !pane(1).contains("心筋梗塞"));

        length_ += stage_->find<QTimer>("tour_timer")->intervalAsDuration();
        QVERIFY(length_ > std::chrono::minutes(2) && length_ < std::chrono::minutes(4));
        stage_->find<QTimer>("tour_timer")->start(0);
        QTRY_VERIFY(!stage_->find<QAction>("tour_play")->isChecked());
    }

    void what_the_audience_types_is_masked_and_not_kept() {
        stage_->trigger("clear_note");
        stage_->type("Mr. Zebulon Quillfeather has asthma");
        QCOMPARE(pane(0), "Mr. [NAME] has asthma");
        QVERIFY(!pane(3).contains("asthma"));
        stage_->press({"PgUp"});
        QVERIFY(stage_->find<QPlainTextEdit>("audience_note")->toPlainText().isEmpty());
        QSettings().sync();
        for (const auto& folder : {stage_->scratch.path(), stage_->window->session().path().parent_path()}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
                QVERIFY(!entry.is_regular_file() || !read_file(entry).contains("Quillfeather"));
            }
        }
    }

    void reset_brings_a_clean_demo_even_during_a_run() {
        const auto used = stage_->window->session().path();
        Q_EMIT stage_->window->session().page_requested("training");
        stage_->settle();
        stage_->find<QAction>("rehearse")->trigger();
        QVERIFY(stage_->window->session().is_training());
        stage_->click("reset_demo_button");
        QVERIFY(!std::filesystem::exists(used));
        QVERIFY(stage_->find("question")->isVisible());
        QVERIFY(list_runs(stage_->window->session().project().workspace()).empty());
        QVERIFY(stage_->window->session().study() == Study());
    }

    void no_other_file_is_in_reach() {
        QVERIFY(stage_->window->findChild<QAction*>("open") == nullptr && !stage_->window->acceptDrops());
        Q_EMIT stage_->window->session().page_requested("notes");
        stage_->settle();
        stage_->trigger("add_files");
        QVERIFY(stage_->find("no_files")->isVisible() && stage_->window->findChild<QFileDialog*>() == nullptr);
        QVERIFY(!QSettings().contains("recent"));
    }

    void the_window_grows_with_the_screen() {
        QCOMPARE(ui::stage_scale({1024, 768}), 1);
        QCOMPARE(ui::stage_scale({1920, 1080}), 1.5);
        QCOMPARE(ui::stage_scale({1920, 1200}), 1.5);
        QCOMPARE(ui::stage_scale({3840, 2160}), 3);
    }
};

static const bool registered = register_test<TourTest, QApplication>();

#include "tour_test.moc"
