#include "core/base/files.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/training/train.h"
#include "core/workspace/trial_store.h"
#include "tests/support/clinic.h"
#include "tests/support/consortium.h"
#include "tests/support/daemon.h"
#include "tests/support/exact_score.h"
#include "tests/ui/desktop.h"
#include "ui/federation/hub_link.h"
#include "ui/training/run_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

#include <QListWidget>

using namespace fcm;
using namespace fcm::test;

namespace {

constexpr int patience_ms = 60000;

void fill(Desktop& desktop, std::initializer_list<std::pair<const char*, QString>> fields) {
    for (const auto& [name, text] : fields) {
        desktop.find<QLineEdit>(name)->setText(text);
    }
}

QString cell(Desktop& desktop, const QString& table, int row, int column) {
    const auto* item = desktop.find<QTableWidget>(table)->item(row, column);
    return item != nullptr ? item->text() : "";
}

void open(Desktop& desktop, const std::filesystem::path& workspace, const QString& page) {
    desktop.window->session().open(workspace);
    desktop.settle();
    desktop.window->show_page(page);
    desktop.settle();
}

} // namespace

class FederationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void launches_on_site_processes_comes_back_and_matches_a_local_run() {
        constexpr int patients = 1500;
        const Consortium two(2, patients);
        const Daemon hub({"hub", "run", two.hub.c_str()});
        const Daemon munich({"site", "run", two.sites[0].c_str()});
        {
            Desktop desktop;
            open(desktop, two.desk, "federation");
            QTRY_COMPARE_WITH_TIMEOUT(desktop.text("sites_online"), "1 / 2", patience_ms);
            QCOMPARE(cell(desktop, "members", 2, 2), "Japan");
            QTRY_VERIFY_WITH_TIMEOUT(
                cell(desktop, "members", 0, 4) == "CPU" && cell(desktop, "members", 0, 5).endsWith(" ms"), patience_ms);
            desktop.window->show_page("training");
            desktop.window->session().set_study({.strategy = Strategy::context_aware});
            desktop.click("launch_button");
            desktop.click("accept");
            FCM_CONTAINS(desktop.text("form_fault"), "Name the labels");
            fill(desktop, {{"launch_labels", "Heart, Lung"}, {"study_name", "<b>Hearts</b>"}});
            desktop.photograph("launch");
            desktop.find<QPushButton>("accept")->click();
            QTRY_VERIFY_WITH_TIMEOUT(desktop.text("verdict").contains("Tokyo has not answered"), patience_ms);
            QVERIFY(desktop.window->close());
        }
        Desktop desktop;
        open(desktop, two.desk, "federation");
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "hub_runs", 0, 3), "Waiting for sites", patience_ms);
        QCOMPARE(cell(desktop, "hub_runs", 0, 0), "1 · <b>Hearts</b>");
        desktop.photograph("federation");
        const Daemon tokyo({"site", "run", two.sites[1].c_str()});
        desktop.click("follow_run");
        QCOMPARE(desktop.failure(), "");
        FCM_CONTAINS(desktop.text("verdict"), "Finished.");
        desktop.photograph("followed");
        const RunResult remote = desktop.window->findChild<ui::RunView*>()->run();
        QVERIFY(remote.coverage == Coverage::paid_for && remote.updates.size() == 40);
        desktop.window->show_page("hospitals");
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "remote_profiles", 1, 0), "Tokyo (Japan)", patience_ms);
        QVERIFY(desktop.find("remote_profiles")->isVisible());
        desktop.photograph("remote_profiles");

        const auto both = two.scratch.path("both.fcm");
        import_notes(both, {.paths = {two.scratch.path("Munich.csv"), two.scratch.path("Tokyo.csv")}});
        Project project(both);
        const double local = train(project, {.labels = {"Heart", "Lung"}}, {}).result.scores().macro.value().value;
        QCOMPARE_GT(local, 0.8);
        QCOMPARE_LT(std::abs(test::exact_auroc(both, remote) - local), 0.03);
        for (const auto& file : std::filesystem::directory_iterator(two.hub)) {
            QVERIFY(!read_file(file).contains(marker));
        }
    }

    void a_site_that_did_not_train_evaluates_the_model() {
        const Consortium three(3);
        const Daemon hub({"hub", "run", three.hub.c_str()});
        const Daemon munich({"site", "run", three.sites[0].c_str()});
        const Daemon tokyo({"site", "run", three.sites[1].c_str()});
        const Daemon zurich({"site", "run", three.sites[2].c_str()});
        Desktop desktop;
        open(desktop, three.desk, "federation");
        QTRY_COMPARE_WITH_TIMEOUT(desktop.text("sites_online"), "3 / 3", patience_ms);
        desktop.window->show_page("training");
        desktop.click("launch_button");
        fill(desktop, {{"launch_labels", "Heart, Lung"}});
        desktop.find<QListWidget>("launch_sites")->item(2)->setCheckState(Qt::Unchecked);
        desktop.click("accept");
        FCM_CONTAINS(desktop.text("verdict"), "Finished.");

        desktop.trigger("evaluate_elsewhere");
        QCOMPARE(desktop.find<QListWidget>("launch_sites")->count(), 1);
        fill(desktop, {{"evaluation_epsilon", "1"}});
        desktop.click("accept");
        QCOMPARE(cell(desktop, "evidence", 1, 0), "Zurich (hospital)");
        QCOMPARE_GT(cell(desktop, "evidence", 0, 2).toDouble(), 0.65);
        desktop.photograph("evaluated_elsewhere");
        QVERIFY(three.has_spent(2, 1));
    }

    void counts_candidates_on_site_processes_and_comes_back_for_a_late_one() {
        const Consortium two(2);
        const Daemon hub({"hub", "run", two.hub.c_str()});
        const Daemon munich({"site", "run", two.sites[0].c_str()});
        const auto show_feasibility = [&](Desktop& desktop) {
            open(desktop, two.desk, "trials");
            desktop.find<QTabWidget>("trial_tabs")->setCurrentIndex(4);
        };
        {
            Project desk(two.desk);
            add_trials(desk.workspace(), read_trials("Inclusion Criteria:\n- Asthma", "Lungs", desk.vocabulary()));
            Desktop desktop;
            show_feasibility(desktop);
            QTRY_COMPARE_WITH_TIMEOUT(ui::HubLink::of(desktop.window->session()).enrolled_sites().size(), 2U,
                                      patience_ms);
            desktop.find<QComboBox>("count_level")->setCurrentIndex(1);
            desktop.click("hub_count");
            desktop.find<QPushButton>("accept")->click();
            QTRY_COMPARE_WITH_TIMEOUT(desktop.text("count_answered"), "1 of 2", patience_ms);
            desktop.photograph("hub_count");
        }
        const Daemon tokyo({"site", "run", two.sites[1].c_str()});
        Desktop desktop;
        show_feasibility(desktop);
        QTRY_VERIFY_WITH_TIMEOUT(desktop.find("past_counts")->isVisible(), patience_ms);
        QCOMPARE(desktop.text("count_answered"), "2 of 2");
        // At level 1, asthma cannot be told from the diseases beside it.
        QVERIFY(std::stoi(desktop.text("count_total")) < 50);
        QVERIFY(std::stoi(desktop.text("count_possible")) > 100 && two.has_spent(0, 0.5) && two.has_spent(1, 0.5));
    }

    void a_table_goes_from_the_window_through_a_hub_to_three_sites_and_back() {
        const Consortium three(3);
        const Daemon hub({"hub", "run", three.hub.c_str()});
        const Daemon munich({"site", "run", three.sites[0].c_str()});
        const Daemon tokyo({"site", "run", three.sites[1].c_str()});
        const Daemon zurich({"site", "run", three.sites[2].c_str()});
        Desktop desktop;
        open(desktop, three.desk, "cohorts");
        QTRY_VERIFY_WITH_TIMEOUT(desktop.text("table_margins").contains("Hospitals: 3"), patience_ms);
        desktop.click("add_rows");
        fill(desktop, {{"rule_search", "asthma"}});
        desktop.click("accept");
        desktop.find<QComboBox>("group_by")->setCurrentIndex(3);
        desktop.find<QComboBox>("table_level")->setCurrentIndex(1);
        desktop.trigger("hub_table");
        desktop.find<QPushButton>("accept")->click();
        QTRY_VERIFY_WITH_TIMEOUT(desktop.find("past_tables")->isVisible(), patience_ms);
        desktop.photograph("hub_table");
        QCOMPARE(desktop.find<QTableWidget>("cohort_table")->horizontalHeaderItem(4)->text(), "Zurich");
        QCOMPARE_LT(std::abs(cell(desktop, "cohort_table", 0, 4).section(' ', 0, 0).toInt() - 300), 80);
        QVERIFY(three.has_spent(0, 0.5) && three.has_spent(1, 0.5) && three.has_spent(2, 0.5));
    }

    void two_dialogs_found_a_federation_which_the_partner_joins_from_the_start_page_and_which_comes_back() {
        Desktop lead;
        lead.open_with(clinic_csv(60), "federation");
        lead.click("create_federation_button");
        fill(lead, {{"federation_name", "Heart study"},
                    {"organisation", "Example Institute"},
                    {"country", "UK"},
                    {"operator_name", "Study office"},
                    {"partner_name", "Tokyo"},
                    {"partner_country", "Japan"},
                    {"address", QString("127.0.0.1:%1").arg(free_port())}});
        lead.photograph("found");
        lead.click("accept");
        const auto invitation = lead.scratch.path("tokyo.invitation");
        lead.pick(invitation);
        QTRY_COMPARE_WITH_TIMEOUT(lead.text("sites_online"), "1 / 1", patience_ms);
        FCM_CONTAINS(lead.text("hub_fingerprint"),
                     show_fingerprint(read_certificate(read_invitation(invitation).authority).fingerprint));
        FCM_CONTAINS(ui::HubLink::of(lead.window->session()).after_closing().toStdString(), "This window is the hub");
        lead.photograph("founded");

        const auto workspace = lead.window->session().path();
        lead.window.reset();
        lead.window = std::make_unique<ui::MainWindow>();
        lead.window->show();
        QCOMPARE(ui::HubLink::workspace_to_resume(), workspace);
        open(lead, workspace, "federation");
        QTRY_COMPARE_WITH_TIMEOUT(lead.text("sites_online"), "1 / 1", patience_ms);

        Desktop partner;
        import_notes(partner.scratch.path("tokyo.fcm"),
                     {.paths = {partner.scratch.write("notes.csv", clinic_csv(30))}, .hospital = "Tokyo"});
        partner.photograph("start");
        partner.click("join_federation_button");
        partner.pick(invitation);
        partner.pick(partner.scratch.path("tokyo.fcm"));
        partner.click("accept");
        QTRY_COMPARE_WITH_TIMEOUT(lead.text("sites_online"), "2 / 2", patience_ms);
        QCOMPARE(lead.failure() + partner.failure(), "");
    }

    void one_window_hosts_invites_joins_approves_and_serves() {
        Desktop desktop;
        desktop.open_with(marked_csv("Munich", 300, 1), "federation");
        desktop.photograph("introduction");
        desktop.click("create_federation_button");
        fill(desktop, {{"federation_name", "Heart study"},
                       {"organisation", "Example Institute"},
                       {"country", "Atlantis"},
                       {"operator_name", "Study office"},
                       {"address", QString("127.0.0.1:%1").arg(free_port())}});
        desktop.click("accept");
        FCM_CONTAINS(desktop.text("form_fault"), "Atlantis");
        fill(desktop, {{"country", "germany"}});
        desktop.find<QComboBox>("own_hospital")->setCurrentText("None: I only lead");
        desktop.photograph("host");
        desktop.click("accept");
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "members", 0, 0), "Study office", patience_ms);

        desktop.click("invite_member");
        fill(desktop, {{"member_name", "Munich"}, {"country", "DE"}});
        desktop.click("accept");
        desktop.pick(desktop.scratch.path("munich.invitation"));
        desktop.trigger("join");
        desktop.pick(desktop.scratch.path("munich.invitation"));
        desktop.photograph("join");
        desktop.click("accept");
        QCOMPARE(desktop.failure(), "");
        QTRY_COMPARE_WITH_TIMEOUT(desktop.text("sites_online"), "1 / 1", patience_ms);
        desktop.trigger("check_connection");
        QCOMPARE(desktop.find<QLabel>("connection_steps")->text().count("✓"), 8);
        desktop.photograph("connection");
        desktop.click("reject");

        desktop.window->show_page("training");
        desktop.click("launch_button");
        QCOMPARE(desktop.find<QLineEdit>("launch_labels")->text(), "");
        fill(desktop, {{"launch_labels", "Heart"},
                       {"launch_purpose", "To find heart disease early"},
                       {"launch_ethics-reference", "EK 24-117"}});
        desktop.find<QPushButton>("accept")->click();
        QTRY_VERIFY_WITH_TIMEOUT(desktop.text("verdict").contains("allows no study without approval"), patience_ms);
        desktop.trigger("look_away");
        QTRY_COMPARE_WITH_TIMEOUT(desktop.find<QListWidget>("pages")->item(7)->text(), "Federation ● 1", patience_ms);
        desktop.window->show_page("federation");
        desktop.find<QTabWidget>("federation_tabs")->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "requests", 0, 3), "Needs approval", patience_ms);
        desktop.photograph("site");
        desktop.click("review_request");
        QCOMPARE(desktop.window->findChildren<QLabel*>("fact").at(1)->text(), "To find heart disease early");
        fill(desktop, {{"passphrase", "correct horse"}, {"passphrase_again", "correct horse"}});
        QTest::keyClick(desktop.find("passphrase_again"), Qt::Key_Return);
        FCM_CONTAINS(desktop.text("form_fault"), "Choose whether");
        desktop.find<QComboBox>("ruling")->setCurrentText("Approve");
        desktop.click("accept");
        FCM_CONTAINS(desktop.text("form_fault"), "your name and a reason");
        fill(desktop, {{"decided_by", "The officer on duty"}, {"decision_reason", "The board has agreed"}});
        desktop.photograph("offer");
        desktop.click("accept");
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "requests", 0, 3), "Ended", patience_ms);
        QCOMPARE(cell(desktop, "requests", 0, 5), "20");

        desktop.click("change_policy");
        fill(desktop, {{"largest_epsilon", "1,5"},
                       {"policy_countries", "de, Japan"},
                       {"policy_labels", "Heart"},
                       {"passphrase", "correct horse"}});
        desktop.find<QCheckBox>("answers_questions")->setChecked(true);
        fill(desktop, {{"policy_topics", "asthma, gout"}});
        desktop.photograph("policy");
        desktop.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(desktop.text("site_policy").contains("up to 1.5"), patience_ms);
        FCM_CONTAINS(desktop.text("site_policy"), "Germany, Japan");
        FCM_CONTAINS(desktop.text("site_policy"), "up to 0.5. Topics: asthma, gout");
        desktop.photograph("site_with_policy");

        desktop.window->show_page("privacy");
        desktop.trigger("report");
        auto* subjects = desktop.find<QComboBox>("subject");
        subjects->setCurrentIndex(subjects->findText("Offered to this site", Qt::MatchStartsWith));
        desktop.click("accept");
        desktop.pick(desktop.scratch.path("board.json"));
        FCM_CONTAINS(read_file(desktop.scratch.path("board.json")), "The board has agreed");
        desktop.window->show_page("federation");

        desktop.trigger("leave");
        desktop.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(!ui::HubLink::of(desktop.window->session()).is_serving(), patience_ms);
        QVERIFY(desktop.find("join_button")->isVisible());
        QCOMPARE(desktop.failure(), "");
    }
};

static const bool registered = register_test<FederationTest, QApplication>();

#include "federation_test.moc"
