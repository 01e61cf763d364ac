#include "core/base/files.h"
#include "core/workflows/reviewing/review.h"
#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"
#include "ui/masking/level_panes.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QComboBox>
#include <QListView>
#include <QScrollBar>
#include <QSpinBox>

using namespace fcm;
using namespace fcm::test;

namespace {

constexpr std::string_view three_notes =
    "note_id,text\n"
    "A,Has gout. Walks every day.\n"
    "B,Prior myocardial infarction. Takes Zentrovia 5 mg daily. Likes bramble tea.\n"
    "C,Has gout and anemia. Walks every day.\n";

ui::LevelPanes& panes(Desktop& desktop) { return *desktop.find<ui::LevelPanes>("panes"); }
std::string pane(Desktop& desktop, std::size_t index) { return panes(desktop).content().panes.at(index).text; }

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_selected_term_shows_in_all_four_panes_with_its_path() {
        Desktop desktop;
        desktop.open_with(three_notes, "masking");
        FCM_CONTAINS(pane(desktop, 0), "Zentrovia");
        desktop.press({"Right"});
        FCM_CONTAINS(desktop.text("term_levels"), "heart disease  →  [CARDIOVASCULAR_DISORDER]  →  MEDICAL_CONDITION");
        FCM_CONTAINS(desktop.text("term_hierarchy"), "myocardial infarction  ›  ");
        FCM_CONTAINS(desktop.text("term_details"), "Exact match");
        for (std::size_t level = 1; level < 4; ++level) {
            QVERIFY(panes(desktop).selection_box(level).left() > panes(desktop).selection_box(level - 1).right());
            QCOMPARE(panes(desktop).selection_box(level).top(), panes(desktop).selection_box(0).top());
        }
        const QPoint category = panes(desktop).selection_box(2).center().toPoint();
        desktop.press({"Right"});
        FCM_CONTAINS(desktop.text("term_levels"), "Zentrovia");
        QTest::mouseClick(panes(desktop).viewport(), Qt::LeftButton, {}, category);
        FCM_CONTAINS(desktop.text("term_levels"), "myocardial infarction");
    }

    void corrects_approves_and_undoes_across_notes_by_keyboard() {
        Desktop desktop;
        desktop.open_with(three_notes, "masking");
        desktop.press({"D", "C"});
        desktop.type("warfarin");
        QTRY_VERIFY(desktop.find("accept")->isEnabled());
        desktop.press({"Return"});
        FCM_CONTAINS(pane(desktop, 1), "Takes anticoagulant 5 mg");
        desktop.press({"+"});
        FCM_CONTAINS(pane(desktop, 1), "Takes [HEMATOLOGIC_DRUG] 5 mg");
        desktop.press({"Ctrl+Right", "Ctrl+Right", "Ctrl+Right", "Ctrl+Right", "Ctrl+Right", "Shift+Right", "I"});
        FCM_CONTAINS(pane(desktop, 1), "Likes [NAME].");
        desktop.press({"Return"});
        QCOMPARE(desktop.text("review_summary"), "2 to review · 1 approved");
        desktop.press({"Right", "X", "H"});
        QCOMPARE(desktop.text("review_summary"), "1 to review · 1 approved · 1 held back");

        desktop.press({"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z"});
        QCOMPARE(desktop.text("review_summary"), "3 to review · 0 approved");
        FCM_CONTAINS(pane(desktop, 1), "Likes bramble tea.");
        desktop.press({"Ctrl+Y", "Ctrl+Y"});
        FCM_CONTAINS(desktop.text("standing"), "Approved at level 1");
        desktop.press({"Right", "X"});
        FCM_CONTAINS(desktop.text("standing"), "Changed since it was approved");
        QCOMPARE(desktop.failure(), "");
    }

    void asks_before_level_0_leaves_an_unknown_word_in() {
        Desktop desktop;
        desktop.open_with("text\nHas gout and zorbitrexy.\nHas quorbling today.\nWell.\n", "masking");
        FCM_CONTAINS(pane(desktop, 1), "and MEDICAL_ENTITY.");
        desktop.press({"L", "L", "L", "T"});
        FCM_CONTAINS(pane(desktop, 1), "and zorbitrexy.");
        desktop.press({"Return"});
        desktop.photograph("unknown-words-prompt");
        desktop.click("accept");
        desktop.press({"Return"});
        desktop.click("leave_words");
        QCOMPARE(desktop.text("review_summary"), "1 to review · 2 approved");
        const Review review(desktop.window->session().project());
        QCOMPARE(review.masked(review.load(1), 0), "Has gout and MEDICAL_ENTITY.");
        QCOMPARE(review.masked(review.load(2), 0), "Has quorbling today.");
    }

    void a_possible_name_comes_first_and_one_key_hides_every_unknown_word() {
        Desktop desktop;
        desktop.open_with("text\nHas quorbling and zorbling. The form says Vantrelle.\n", "masking");
        FCM_CONTAINS(desktop.text("standing"), "1 possible name · 2 doubtful terms");
        desktop.press({"D"});
        FCM_CONTAINS(desktop.text("term_levels"), "Vantrelle");
        desktop.photograph("possible-name");
        desktop.press({"D"});
        FCM_CONTAINS(desktop.text("term_levels"), "quorbling");
        desktop.press({"U", "L", "L", "L", "T"});
        QCOMPARE(pane(desktop, 1), "Has MEDICAL_ENTITY and MEDICAL_ENTITY. The form says [NAME].");
        QCOMPARE(desktop.text("standing"), "To review");
        desktop.press({"Ctrl+Z"});
        FCM_CONTAINS(pane(desktop, 1), "quorbling and zorbling");
    }

    void a_table_keeps_its_columns() {
        Desktop desktop;
        desktop.open_with("text\n\"Test\tToday\tRange\nSodium\thigh\t135-145\nAlkaline phosphatase\tlow\t30-120\nK    "
                          "4.1    3.5-5.0\n"
                          "Dr. Orla Vennick notes asthma gout anemia.\"\n",
                          "masking");
        desktop.photograph("table");
        const auto text = pane(desktop, 0);
        for (const std::size_t level : {0, 2}) {
            const auto left_of = [&](std::string_view words) {
                const auto begin = static_cast<std::uint32_t>(text.find(words));
                panes(desktop).set_selection(MaskedRange{begin, begin + 3});
                return panes(desktop).selection_box(level).left();
            };
            QCOMPARE(left_of("high"), left_of("Today"));
            QCOMPARE(left_of("low"), left_of("4.1"));
            QCOMPARE(left_of("30-120"), left_of("Range"));
            QCOMPARE_GT(left_of("Range"), left_of("Today"));
        }
    }

    void the_export_dialog_counts_the_notes_of_its_own_level() {
        Desktop desktop;
        desktop.open_with(three_notes, "masking");
        desktop.press({"Return", "Ctrl+E"});
        FCM_CONTAINS(desktop.text("approved_count"), "Approved for this level: 1.");
        desktop.find<QComboBox>("export_level")->setCurrentIndex(0);
        QCOMPARE(desktop.find<QComboBox>("export_level")->currentText(), "0 · Original");
        FCM_CONTAINS(desktop.text("approved_count"), "Approved for this level: 0.");
        desktop.find<QComboBox>("export_identifiers")->setCurrentIndex(1);
        desktop.find<QComboBox>("export_level")->setCurrentIndex(2);
        desktop.photograph("export-surrogates");
        desktop.click("accept");
        desktop.pick(desktop.scratch.path("out.jsonl"));
        FCM_CONTAINS(read_file(desktop.scratch.path("out.jsonl")), "[CARDIOVASCULAR_DISORDER]");
    }

    void reviews_by_distinct_term() {
        Desktop desktop;
        desktop.open_with(three_notes, "masking");
        QAbstractItemModel* terms = desktop.find<QListView>("term_list")->model();
        const QAbstractItemModelTester tester(terms);
        desktop.press({"Q"});
        QCOMPARE(terms->index(0, 0).data(), "Zentrovia · 1");
        QCOMPARE(terms->index(1, 0).data(), "gout · 2");
        desktop.press({"A", "X"});
        QCOMPARE(terms->index(0, 0).data(), "✓ Zentrovia · 1");
        QCOMPARE(terms->index(1, 0).data(), "✗ gout · 2");
        FCM_CONTAINS(pane(desktop, 1), "Has gout and hematologic disorder.");
    }

    void folds_approved_sentences_in_two_panes() {
        Desktop desktop;
        desktop.open_with(three_notes, "masking");
        desktop.press({"J", "Return", "T", "F"});
        QCOMPARE(panes(desktop).content().panes.size(), 2);
        QCOMPARE(panes(desktop).content().folded, (std::vector{false, true}));
        desktop.press({"L"});
        QCOMPARE(panes(desktop).content().folded, (std::vector{false, false}));
    }

    void scrolls_a_long_note_to_the_selection() {
        Desktop desktop;
        std::string text;
        for (int sentence = 0; sentence < 3000; ++sentence) {
            text += "The patient is well and walks to the shop. ";
        }
        desktop.open_with("text\n" + text + "Has gout.\n", "masking");
        desktop.press({"Right"});
        panes(desktop).viewport()->repaint();
        QVERIFY(panes(desktop).verticalScrollBar()->value() > 10'000);
        QVERIFY(QRectF(panes(desktop).viewport()->rect()).contains(panes(desktop).selection_box(3)));
    }

    void signs_off_a_batch_and_exports_it() {
        Desktop desktop;
        desktop.open_with(clinic_csv(40), "masking");
        desktop.press({"B"});
        desktop.find<QSpinBox>("sample_size")->setValue(3);
        FCM_CONTAINS(desktop.text("bound"), "at most 24 of the 37 unread notes");
        desktop.press({"Return"});
        FCM_CONTAINS(desktop.text("where"), "Note 1 of 3");
        desktop.press({"Return", "Return", "H"});
        FCM_CONTAINS(desktop.text("bound"), "at most 33 of the 37");
        desktop.click("accept");
        QCOMPARE(desktop.text("review_summary"), "0 to review · 39 approved · 1 held back");

        desktop.press({"Ctrl+E", "Return"});
        desktop.pick(desktop.scratch.path("out.csv"));
        QCOMPARE(desktop.text("message"), "Exported 39 notes. Left out: 1 held back.");
        QCOMPARE(std::ranges::count(read_file(desktop.scratch.path("out.csv")), '\n'), 40);
    }

    void a_foreign_note_cannot_be_approved() {
        Desktop desktop;
        desktop.open_with("text\nLa paciente ingresa con dolor en el pecho desde ayer y hoy esta estable.\n",
                          "masking");
        desktop.find<QComboBox>("queue")->setCurrentText("All notes");
        desktop.settle();
        FCM_CONTAINS(desktop.text("standing"), "Not in English");
        QVERIFY(!desktop.find<QAction>("approve")->isEnabled());
    }

    void imports_local_terms_from_the_window() {
        Desktop desktop;
        desktop.open_with(three_notes, "masking");
        desktop.trigger("vocabulary");
        desktop.click("import_files");
        desktop.pick(desktop.scratch.write("local.csv", "name,parent\nZentrovia,anticoagulant\n"));
        desktop.click("accept");
        QCOMPARE(desktop.failure(), "");
        desktop.press({"J"});
        FCM_CONTAINS(pane(desktop, 1), "Takes anticoagulant 5 mg");
    }
};

const bool registered_review = register_test<ReviewTest, QApplication>();
#include "review_test.moc"
