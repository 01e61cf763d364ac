#include "core/base/files.h"
#include "core/workspace/ledger.h"
#include "tests/ui/desktop.h"
#include "ui/shared/bars.h"
#include "ui/shared/line_chart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>

namespace fcm::ui {

class CohortsPageTest : public QObject {
    Q_OBJECT

    std::optional<test::Desktop> desktop_;

    std::string cell(const QString& table, int row, int column) {
        return desktop_->find<QTableView>(table)->model()->index(row, column).data().toString().toStdString();
    }

    void choose(const QString& combo, const QString& start) {
        auto* box = desktop_->find<QComboBox>(combo);
        box->setCurrentIndex(box->findText(start, Qt::MatchStartsWith));
        desktop_->settle();
    }

    void add_term(const QString& list, const QString& term) {
        desktop_->click("add_" + list);
        desktop_->find<QLineEdit>("rule_search")->setText(term);
        desktop_->photograph("rule_of_a_term");
        desktop_->click("accept");
    }

    void show_tab(int tab) {
        desktop_->find<QTabWidget>("table_tabs")->setCurrentIndex(tab);
        desktop_->settle();
    }

    std::size_t charges() { return list_charges(desktop_->window->session().project().workspace()).size(); }

private Q_SLOTS:
    void initTestCase() {
        std::string csv = "patient_id,patient_name,hospital,sex,dob,kind,date,end,description,value\n";
        for (int patient = 0; patient < 1200; ++patient) {
            const auto add = [&](std::string_view fact) {
                csv += fmt::format("p{},Orla <b>Q</b>,{},{},1950-01-01,{}\n", patient,
                                   patient < 600 ? "North" : "South", patient % 3 == 0 ? "F" : "M", fact);
            };
            add(patient % 2 == 0 ? "diagnosis,2020-01-01,,Heart failure," : "diagnosis,2020-01-01,,Zorblatt,");
            add("encounter,2024-01-01,2024-01-05,Inpatient,");
            add("encounter,2025-06-01,,Clinic,");
            if (patient % 4 == 0) {
                add("lab,2021-03-01,,eGFR,70");
                add(fmt::format("lab,2023-01-01,,eGFR,{}", patient % 8 == 0 ? 40 : 80));
                add(fmt::format("encounter,2024-{:02}-{:02},,Inpatient,", 2 + (patient % 11), 1 + (patient % 27)));
            }
        }
        desktop_.emplace().open_with(csv, "cohorts");
    }

    void cleanup() {
        desktop_->photograph(QTest::currentTestFunction());
        QCOMPARE(desktop_->failure(), "");
    }

    void cleanupTestCase() { desktop_.reset(); }

    void a_cohort_and_its_rows_are_built_by_choosing() {
        QCOMPARE(cell("cohort_table", 0, 1), "1,200");
        add_term("cohort", "heart failure");
        QCOMPARE(cell("cohort_table", 0, 1), "600");
        desktop_->click("add_rows");
        choose("rule_subject", "Has a laboratory");
        choose("rule_measure", "eGFR");
        choose("rule_comparison", "below");
        desktop_->find<QDoubleSpinBox>("rule_number")->setValue(60);
        desktop_->photograph("rule_of_a_value");
        desktop_->click("accept");
        QCOMPARE(cell("cohort_table", 1, 0), "eGFR < 60 mL/min");
        QCOMPARE(cell("cohort_table", 1, 1), "150 (50.0%)");
        QCOMPARE(cell("cohort_table", 2, 1), "300");

        desktop_->click("add_rows");
        desktop_->find<QLineEdit>("rule_text")->setText("has \"zorblatt\"");
        FCM_CONTAINS(desktop_->text("form_fault"), "vocabulary has no");
        choose("rule_subject", "Is of a sex");
        desktop_->click("accept");
        choose("group_by", "By hospital");
        QCOMPARE(cell("cohort_table", 3, 2), "100 (33.3%)");
    }

    void prevalence_pairs_and_a_curve_follow_from_it() {
        show_tab(1);
        QCOMPARE(desktop_->find<Bars>("prevalence_bars")->bars().at(0).length, 0.5);
        desktop_->photograph("prevalence");
        desktop_->find<QCheckBox>("pairs")->setChecked(true);
        desktop_->settle();
        show_tab(2);
        QCOMPARE(cell("pairs_table", 1, 1), "50");
        desktop_->photograph("pairs");
        for (const auto& [list, visit] : {std::pair("outcome", "Admission"), std::pair("index", "Discharge")}) {
            desktop_->click(QString("add_") + list);
            choose("rule_subject", "Had a visit");
            choose("rule_visit", visit);
            desktop_->click("accept");
        }
        show_tab(3);
        QCOMPARE(desktop_->find<LineChart>("survival_curve")->content().lines.at(0).points.back().y, 0.5);
        desktop_->trigger("save_cohort_figure");
        desktop_->pick(desktop_->scratch.path("curve.svg"));
        FCM_CONTAINS(read_file(desktop_->scratch.path("curve.svg")), "not covered");
    }

    void only_a_confirmed_table_spends_and_it_is_kept() {
        FCM_CONTAINS(desktop_->text("table_margins"), "Hospitals: 2. The 95% intervals will be ±");
        desktop_->trigger("rehearse_table");
        desktop_->photograph("noised_curve");
        show_tab(0);
        QCOMPARE(cell("cohort_table", 0, 2), "600");
        desktop_->photograph("rehearsed_table");
        desktop_->trigger("real_table");
        QCOMPARE(charges(), 0U);
        desktop_->click("accept");
        QCOMPARE(charges(), 1U);
        FCM_CONTAINS(desktop_->text("table_caption"), "It may be shared");
        QCOMPARE(desktop_->find<QComboBox>("past_tables")->count(), 1);
        desktop_->trigger("save_table");
        desktop_->pick(desktop_->scratch.path("table.html"));
        FCM_CONTAINS(read_file(desktop_->scratch.path("table.html")), "Differentially private");
    }

    void its_outcome_becomes_a_study() {
        desktop_->trigger("train_on_cohort");
        FCM_CONTAINS(desktop_->text("study_cohort"), "Predicts: had admission, within 1 year");
        desktop_->trigger("rehearse");
        FCM_CONTAINS(desktop_->text("verdict"), "Finished");
    }

    void codes_and_a_timeline_are_on_the_notes_page() {
        desktop_->window->show_page("notes");
        desktop_->settle();
        desktop_->find<QCheckBox>("only_unlinked")->setChecked(true);
        QCOMPARE(cell("codes_table", 0, 0), "Zorblatt");
        desktop_->photograph("codes");
        desktop_->trigger("show_timeline");
        desktop_->find<QLineEdit>("patient_id")->setText("P8");
        desktop_->click("accept");
        QCOMPARE(desktop_->text("timeline_patient"), "Orla <b>Q</b> · p8 · Age 75");
        QCOMPARE(desktop_->find<LineChart>("timeline_chart")->content().lines.at(0).points.size(), 2);
        QVERIFY(desktop_->find("timeline_chart")->geometry().bottom() < desktop_->find("timeline")->geometry().top());
        QCOMPARE(cell("timeline", 3, 2), "eGFR: 40");
    }
};

static const bool registered = test::register_test<CohortsPageTest, QApplication>();

} // namespace fcm::ui

#include "cohorts_page_test.moc"
