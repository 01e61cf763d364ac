#include "core/base/files.h"
#include "core/workspace/ledger.h"
#include "tests/ui/desktop.h"
#include "ui/shared/line_chart.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

namespace fcm::ui {

class TrialsPageTest : public QObject {
    Q_OBJECT

    enum Tab : std::uint8_t { candidates, criteria, funnel, cost, feasibility, model };

    std::optional<test::Desktop> desktop_;

    std::string cell(const QString& table, int row, int column) {
        return desktop_->find<QTableView>(table)->model()->index(row, column).data().toString().toStdString();
    }

    std::string evidence() { return desktop_->find<QTextBrowser>("evidence")->toPlainText().toStdString(); }

    void fill(const QString& box, const QString& text) { desktop_->find<QPlainTextEdit>(box)->setPlainText(text); }

    void show(Tab tab) {
        desktop_->find<QTabWidget>("trial_tabs")->setCurrentIndex(tab);
        desktop_->settle();
    }

private Q_SLOTS:
    void initTestCase() {
        const std::array findings{"atrial fibrillation <b>now</b>", "atrial fibrillation and gout", "angina", "asthma"};
        std::string csv = "patient_id,hospital,text\n";
        for (int number = 0; number < 800; ++number) {
            csv += fmt::format("p{0},{1},Mr. Marlett has {2}. Visit {0}.\n", number, number < 400 ? "North" : "South",
                               findings.at(number % 4));
        }
        desktop_.emplace().open_with(csv, "trials");
        new QAbstractItemModelTester(desktop_->find<QTableView>("candidates")->model(), desktop_->window.get());
    }

    void cleanup() {
        desktop_->photograph(QTest::currentTestFunction());
        QCOMPARE(desktop_->failure(), "");
    }

    void cleanupTestCase() { desktop_.reset(); }

    void pasted_criteria_become_rules_and_a_slip_loses_nothing() {
        QVERIFY(desktop_->find("no_trials")->isVisible());
        desktop_->photograph("no_trials");
        desktop_->trigger("paste_trial");
        desktop_->find<QLineEdit>("trial_name")->setText("AF");
        fill("trial_text", "- Atrial fibrillation");
        desktop_->click("accept");
        FCM_CONTAINS(desktop_->text("form_fault"), "before any heading");
        desktop_->photograph("paste_trial");
        fill("trial_text",
             "Inclusion Criteria:\n- Atrial fibrillation\n- Owns a <i>dog</i>\nExclusion Criteria:\n- Gout");
        desktop_->click("accept");
        QVERIFY(desktop_->find("criteria")->isVisible());
        QCOMPARE(cell("criteria", 0, 2), "has \"atrial fibrillation\"");
        QCOMPARE(cell("criteria", 0, 3), "400");
        QCOMPARE(cell("criteria", 1, 2), "Needs a person");
    }

    void a_rule_is_checked_as_it_is_typed_and_can_be_undone() {
        desktop_->find<QTableView>("criteria")->selectRow(2);
        desktop_->trigger("edit_criterion");
        fill("criterion_rule", "has gout");
        desktop_->click("accept");
        FCM_CONTAINS(desktop_->text("form_fault"), "double quotes");
        desktop_->photograph("criterion");
        fill("criterion_rule", "has \"asthma\"");
        desktop_->click("accept");
        QCOMPARE(desktop_->text("likely"), "400");
        desktop_->trigger("undo_trial");
        QCOMPARE(desktop_->text("likely"), "200");
    }

    void a_clinician_decides_by_keyboard_and_exports() {
        show(candidates);
        FCM_CONTAINS(evidence(), "Mr. [NAME] has atrial fibrillation <b>now</b>.");
        FCM_CONTAINS(evidence(), "Needs a person\nOwns a <i>dog</i>");
        FCM_CONTAINS(evidence(), "Assumed");
        desktop_->find("candidates")->setFocus();
        desktop_->press({"C", "X"});
        desktop_->click("accept");
        FCM_CONTAINS(desktop_->text("form_fault"), "reason");
        desktop_->find<QComboBox>("rejection_reason")->setCurrentText("Moved <i>away</i>");
        desktop_->photograph("rejection");
        desktop_->click("accept");
        desktop_->trigger("confirm_candidate");
        desktop_->trigger("undo_trial");
        FCM_CONTAINS(cell("candidates", 0, 6), "Confirmed");
        FCM_CONTAINS(cell("candidates", 1, 6), "Rejected");
        QCOMPARE(cell("candidates", 2, 6), "");
        QCOMPARE(desktop_->text("confirmed"), "1");

        desktop_->trigger("export_candidates");
        desktop_->click("accept");
        desktop_->pick(desktop_->scratch.path("list.csv"));
        QCOMPARE(std::ranges::count(read_file(desktop_->scratch.path("list.csv")), '\n'), 200);
    }

    void the_log_has_everyone_and_the_reason() {
        desktop_->trigger("export_candidates");
        desktop_->find<QComboBox>("export_whom")->setCurrentIndex(2);
        desktop_->find<QComboBox>("export_ids")->setCurrentIndex(1);
        desktop_->click("accept");
        desktop_->pick(desktop_->scratch.path("log.csv"));
        const auto log = read_file(desktop_->scratch.path("log.csv"));
        QCOMPARE(std::ranges::count(log, '\n'), 801);
        FCM_CONTAINS(log, "Moved <i>away</i>");
    }

    void the_funnel_shows_what_each_criterion_costs() {
        show(funnel);
        QCOMPARE(cell("funnel", 0, 1), "800");
        QCOMPARE(cell("funnel", 2, 2), "400");
        QCOMPARE(cell("funnel", 4, 1), "200");
        QCOMPARE(cell("funnel", 4, 3), "200");
    }

    void the_cost_of_masking_is_plotted() {
        show(cost);
        const auto& lines = desktop_->find<LineChart>("masking_cost_chart")->content().lines;
        QCOMPARE(lines.at(0).points.at(3).y, 100.0);
        QCOMPARE(lines.at(1).points.at(3).y, 25.0);
    }

    void only_a_confirmed_count_spends() {
        show(feasibility);
        const auto charges = [&] {
            return list_charges(desktop_->window->findChild<Session*>()->project().workspace()).size();
        };
        desktop_->click("rehearse_count");
        QCOMPARE(cell("counts", 0, 3), "100");
        desktop_->click("real_count");
        QCOMPARE(charges(), 0U);
        desktop_->click("accept");
        QCOMPARE(charges(), 1U);
        QCOMPARE(cell("counts", 0, 3), "");
        QCOMPARE(desktop_->text("count_answered"), "2 of 2");
    }

    void a_rehearsed_model_ranks_the_patients() {
        show(model);
        desktop_->click("rehearse_model");
        QVERIFY(std::stod(desktop_->text("eligibility_auroc")) > 0.9);
        desktop_->click("rank_by_model");
        QVERIFY(desktop_->find("candidates")->isVisible());
        QCOMPARE(cell("candidates", 0, 3), "Likely");
        QVERIFY(cell("candidates", 0, 5) > cell("candidates", 799, 5));
    }

    void a_removed_trial_leaves_the_invitation() {
        desktop_->trigger("remove_trial");
        desktop_->click("accept");
        QVERIFY(desktop_->find("no_trials")->isVisible());
    }
};

static const bool registered = test::register_test<TrialsPageTest, QApplication>();

} // namespace fcm::ui

#include "trials_page_test.moc"
