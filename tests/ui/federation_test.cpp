#include "core/base/files.h"
#include "core/federation/cohort_data.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/train.h"
#include "core/workspace/trial_store.h"
#include "tests/support/consortium.h"
#include "tests/support/daemon.h"
#include "tests/ui/desktop.h"
#include "ui/federation/hub_link.h"
#include "ui/training/run_view.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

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

/// Of a model from the hub, on the patients that a local run holds out.
double exact_auroc_of(Project& project, const RunResult& run) {
    const Cohort cohort = build_cohort(project, run.study);
    std::vector<float> logits;
    std::vector<float> targets;
    std::vector<std::int64_t> starts{0};
    for (const CohortPatient& patient : cohort.data().patients) {
        for (std::int64_t label = 0; patient.fold == run.study.fold && label < run.shape.outputs; ++label) {
            const CohortNote& note = patient.notes.front();
            targets.push_back(std::ranges::contains(note.labels, label) ? 1 : 0);
            logits.push_back(0);
            for (const Feature& feature : note.features) {
                logits.back() += feature.value * run.weights.at((feature.column * run.shape.outputs) + label);
            }
        }
    }
    starts.push_back(std::ssize(targets) / run.shape.outputs);
    return macro_auroc({logits, targets, starts, run.shape.outputs}).value();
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
        QVERIFY(remote.coverage == Coverage::paid_for && remote.updates.size() == 80);
        desktop.window->show_page("hospitals");
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "remote_profiles", 1, 0), "Tokyo (Japan)", patience_ms);
        QVERIFY(desktop.find("remote_profiles")->isVisible());
        desktop.photograph("remote_profiles");

        const auto both = two.scratch.path("both.fcm");
        import_notes(both, {.paths = {two.scratch.path("Munich.csv"), two.scratch.path("Tokyo.csv")}});
        Project project(both);
        const double local = train(project, {.labels = {"Heart", "Lung"}}, {}).result.scores().macro.value().value;
        QCOMPARE_GT(local, 0.8);
        QCOMPARE_LT(std::abs(exact_auroc_of(project, remote) - local), 0.03);
        for (const auto& file : std::filesystem::directory_iterator(two.hub)) {
            QVERIFY(!read_file(file).contains(marker));
        }
    }

    void counts_candidates_on_site_processes_and_comes_back_for_a_late_one() {
        const Consortium two(2);
        const Daemon hub({"hub", "run", two.hub.c_str()});
        const Daemon munich({"site", "run", two.sites[0].c_str()});
        const auto show_feasibility = [&](Desktop& desktop) {
            open(desktop, two.desk, "trials");
            desktop.find<QTabWidget>("trial_tabs")->setCurrentIndex(3);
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
        QVERIFY(std::stoi(desktop.text("count_total")) > 100 && two.spent(0) == 0.5 && two.spent(1) == 0.5);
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
        fill(desktop, {{"launch_labels", "Heart"}});
        desktop.find<QPushButton>("accept")->click();
        QTRY_VERIFY_WITH_TIMEOUT(desktop.text("verdict").contains("allows no study without approval"), patience_ms);
        desktop.trigger("look_away");
        desktop.window->show_page("federation");
        desktop.find<QTabWidget>("federation_tabs")->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "requests", 0, 3), "Needs approval", patience_ms);
        desktop.photograph("site");
        desktop.click("review_request");
        desktop.find<QComboBox>("ruling")->setCurrentText("Approve");
        fill(desktop, {{"passphrase", "correct horse"}, {"passphrase_again", "correct horse"}});
        desktop.photograph("offer");
        desktop.click("accept");
        QTRY_COMPARE_WITH_TIMEOUT(cell(desktop, "requests", 0, 3), "Ended", patience_ms);
        QCOMPARE(cell(desktop, "requests", 0, 5), "40");

        desktop.click("change_policy");
        fill(desktop, {{"largest_epsilon", "1,5"},
                       {"policy_countries", "de, Japan"},
                       {"policy_labels", "Heart"},
                       {"passphrase", "correct horse"}});
        desktop.photograph("policy");
        desktop.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(desktop.text("site_policy").contains("up to 1.5"), patience_ms);
        FCM_CONTAINS(desktop.text("site_policy"), "Germany, Japan");

        desktop.trigger("leave");
        desktop.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(!ui::HubLink::of(desktop.window->session()).is_serving(), patience_ms);
        QVERIFY(desktop.find("join_button")->isVisible());
        QCOMPARE(desktop.failure(), "");
    }
};

static const bool registered = register_test<FederationTest, QApplication>();
#include "federation_test.moc"
