#include "core/base/files.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/officer.h"
#include "tests/support/clinic.h"
#include "tests/support/two_hospitals.h"
#include "tests/ui/desktop.h"
#include "ui/shared/line_chart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>

namespace fcm::ui {

class PrivacyPageTest : public QObject {
    Q_OBJECT

    enum Tab : std::uint8_t { budgets, ledger, risk, log };

    std::optional<test::Desktop> desktop_;
    std::filesystem::path path_;

    template <typename Widget>
    Widget* find(const QString& name) {
        return desktop_->find<Widget>(name);
    }

    std::string cell(const QString& table, int row, int column) {
        return find<QTableWidget>(table)->model()->index(row, column).data().toString().toStdString();
    }

    void type(const QString& name, const QString& words) {
        QTest::keyClick(find<QWidget>(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find<QWidget>(name), words);
    }

    void show(Tab tab) {
        find<QTabWidget>("privacy_tabs")->setCurrentIndex(tab);
        desktop_->settle();
    }

    void run_for_real() {
        desktop_->window->show_page("training");
        desktop_->trigger("real_run");
        desktop_->click("accept");
        desktop_->window->show_page("privacy");
        desktop_->settle();
    }

    void open(const std::filesystem::path& path) {
        desktop_->window->session().open(path);
        desktop_->settle();
        desktop_->window->session().set_study({.labels = {"Heart"}, .steps = 4});
        desktop_->settle();
    }

private Q_SLOTS:
    void init() {
        path_ = test::make_two_hospitals(desktop_.emplace().scratch, "study.fcm");
        desktop_->window->show_page("privacy");
        open(path_);
    }

    void cleanup() { desktop_.reset(); }

    void follows_the_slider() {
        FCM_CONTAINS(desktop_->text("meaning"), "at most 12%");
        QCOMPARE(cell("budgets", 1, 0), test::south_hospital);
        QCOMPARE(cell("budgets", 0, 3), "1% → 12%");
        QCOMPARE(cell("budgets", 0, 4), "3");
        const auto recall = [&] { return find<LineChart>("attack_chart")->content().lines.at(0).points.at(4).y; };
        const double recall_at_five = recall();

        QTest::keyClick(find<QSlider>("privacy_epsilon"), Qt::Key_End);
        desktop_->settle();
        QCOMPARE(desktop_->window->session().study().epsilon, 20.0);
        QVERIFY(recall() > 5 * recall_at_five);
        FCM_CONTAINS(desktop_->text("privacy_warnings"), "is weak");
        FCM_CONTAINS(desktop_->text("outlook"), "would be refused");

        type("privacy_delta", "2");
        QTest::keyClick(find<QLineEdit>("privacy_delta"), Qt::Key_Return);
        desktop_->settle();
        FCM_CONTAINS(desktop_->text("privacy_warnings"), "delta must be");
        QCOMPARE(desktop_->text("meaning"), "");
        QCOMPARE(desktop_->window->size(), QSize(1280, 720));
    }

    void recommends_a_setting() {
        desktop_->click("measure_cost");
        const auto& lines = find<LineChart>("cost_chart")->content().lines;
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines.at(1).points.size() == 6 && lines.at(1).points.at(0).interval);
        FCM_CONTAINS(desktop_->text("recommendation"), "ε = 0.5 at level");
        desktop_->click("use_recommendation");
        QCOMPARE(desktop_->window->session().study().epsilon, 0.5);
        QCOMPARE(lines.size(), 5);
        desktop_->window->session().set_study({.labels = {"Lung"}});
        QCOMPARE(lines.size(), 1);
    }

    void holds_the_line() {
        run_for_real();
        QCOMPARE(cell("budgets", 0, 1), "4.37 of 10");
        QCOMPARE(cell("budgets", 0, 3), "12% → 23%");
        QCOMPARE(desktop_->find("epsilon_spent")->parentWidget()->findChild<QLabel*>()->text(), "ε spent");
        desktop_->trigger("set_budget");
        type("budget_epsilon", "6");
        type("passphrase", "correct horse");
        QVERIFY(!find<QPushButton>("accept")->isEnabled());
        type("passphrase_again", "correct horse");
        desktop_->click("accept");
        QCOMPARE(cell("budgets", 0, 1), "4.37 of 6");
        QCOMPARE(desktop_->failure(), "");

        desktop_->trigger("set_budget");
        type("budget_epsilon", "60");
        type("passphrase", "a wild guess");
        desktop_->click("accept");
        FCM_CONTAINS(desktop_->failure(), "not the privacy officer's");
        desktop_->window->show_page("training");
        desktop_->trigger("real_run");
        desktop_->photograph("refusal");
        QVERIFY(find<QDialog>("refusal")->findChild<QPushButton*>("accept") == nullptr);
        desktop_->click("reject");
        desktop_->trigger("rehearse");
        QCOMPARE(desktop_->find("epsilon_spent")->parentWidget()->findChild<QLabel*>()->text(), "ε of a real run");
        desktop_->window->show_page("privacy");
        show(ledger);
        QCOMPARE(find<QTableWidget>("charges")->rowCount(), 1);
        desktop_->trigger("verify_log");
        FCM_CONTAINS(desktop_->text("log_verdict"), "intact");
        QCOMPARE(cell("events", 0, 3), "passphrase");
    }

    void asks_for_what_a_release_rests_on_before_it_spends() {
        const auto path = desktop_->scratch.path("other.fcm");
        import_notes(
            path, {.paths = {desktop_->scratch.write("pid.csv", test::clinic_csv(60, "note_id,pid,site,text,labels") +
                                                                    "N,P,left breast,Has gout.,\n")}});
        open(path);
        desktop_->window->session().set_study({.labels = {"Heart"}, .epsilon = 0.001, .steps = 1});
        desktop_->window->show_page("training");
        desktop_->trigger("real_run");
        desktop_->photograph("confirmations");
        find<QCheckBox>("each_note_a_patient")->setChecked(true);
        QVERIFY(!find<QPushButton>("accept")->isEnabled());
        find<QCheckBox>("hospital_names")->setChecked(true);
        desktop_->click("accept");
        desktop_->photograph("spend");
        const QLabel* cost = find<QDialog>("confirmation")->findChildren<QLabel*>().back();
        FCM_CONTAINS(cost->text().toStdString(), "charges ε = 0.001 and");
        QTRY_COMPARE_GE(cost->height(), cost->heightForWidth(cost->width()));
        desktop_->click("accept");
        QCOMPARE(desktop_->failure(), "");
        desktop_->window->show_page("privacy");
        show(ledger);
        QCOMPARE(cell("charges", 0, 4), "0.001");
    }

    void reconciles_a_copy() {
        set_first_passphrase(desktop_->window->session().project().workspace(), "correct horse");
        std::filesystem::copy_file(path_, desktop_->scratch.path("copy.fcm"));
        open(desktop_->scratch.path("copy.fcm"));
        FCM_CONTAINS(desktop_->text("outlook"), "is a copy");
        desktop_->trigger("reconcile");
        type("spent_epsilon", "1,5");
        type("passphrase", "correct horse");
        desktop_->click("accept");
        QCOMPARE(cell("budgets", 0, 2), "8.5");
    }

    void lists_risky_notes_and_applies_a_policy() {
        show(risk);
        find<QTableWidget>("risk_levels")->setCurrentCell(0, 0);
        QCOMPARE(cell("riskiest_notes", 0, 1), "note-7");
        const QSignalSpy requests(&desktop_->window->session(), &Session::note_requested);
        find<QTableWidget>("riskiest_notes")->setCurrentCell(0, 0);
        QTest::keyClick(find<QTableWidget>("riskiest_notes"), Qt::Key_Return);
        desktop_->settle();
        QCOMPARE(requests.value(0).value(0).toLongLong(), 8);
        QVERIFY(find<Page>("masking")->isVisible());

        desktop_->window->show_page("privacy");
        desktop_->click("edit_policy");
        find<QSpinBox>("policy_k")->setValue(5);
        QVERIFY(find<QCheckBox>("sensitive_by_category")->isChecked());
        desktop_->photograph("masking-policy");
        find<QCheckBox>("sensitive_by_category")->setChecked(false);
        desktop_->click("accept");
        QVERIFY(!load_policy(desktop_->window->session().project().workspace()).sensitive_by_category);
        QCOMPARE(load_policy(desktop_->window->session().project().workspace()).k, 5);
        find<QTableWidget>("risk_levels")->setCurrentCell(0, 0);
        QCOMPARE(cell("riskiest_notes", 0, 0), "label lonely label");
        QCOMPARE(find<QTableWidget>("riskiest_notes")->rowCount(), 1);
    }

    void audits_and_reports() {
        desktop_->trigger("audit");
        FCM_CONTAINS(desktop_->text("audit_result"),
                     "against a claimed 5. The last digits of 8 kinds of release gave nothing away. That is within");
        desktop_->click("reject");
        desktop_->trigger("report");
        QTest::keyClick(find<QComboBox>("edition"), Qt::Key_Down);
        desktop_->click("accept");
        desktop_->pick(desktop_->scratch.path("board.json"));
        FCM_CONTAINS(read_file(desktop_->scratch.path("board.json")), R"("edition": "shareable")");
    }
};

const bool registered = test::register_test<PrivacyPageTest, QApplication>();

} // namespace fcm::ui

#include "privacy_page_test.moc"
