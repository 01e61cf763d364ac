#include "core/base/files.h"
#include "core/workflows/remote/remote_runs.h"
#include "tests/support/consortium.h"
#include "tests/support/daemon.h"
#include "tests/support/exact_score.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

using namespace fcm;
using namespace fcm::test;
using nlohmann::json;

class HubProcessesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::string messages_;

    /// Empty if the command fails.
    std::string output_of(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(scratch_.path().c_str());
        process.start((install_prefix() / "bin/fedclimask").c_str(), QProcess::splitCommand(arguments));
        process.waitForFinished(240'000);
        messages_ = process.readAllStandardError().toStdString();
        return process.exitCode() == 0 ? process.readAllStandardOutput().toStdString() : "";
    }

    /// Null if the command fails.
    json run(const QString& arguments) {
        const std::string output = output_of(arguments + " --json");
        return output.empty() ? json() : json::parse(output);
    }

private Q_SLOTS:
    void an_administrator_goes_from_nothing_to_a_run() {
        const auto path = [this](const QString& name) { return QString(scratch_.path(name.toStdString()).c_str()); };
        QVERIFY(
            run(QString(
                    "hub create hub --name Hearts --organisation Institute --country Germany --address 127.0.0.1:%1")
                    .arg(free_port()))
                .is_object());
        Daemon hub({"hub", "run", path("hub")});
        QTRY_VERIFY_WITH_TIMEOUT(hub.log().contains("Listening on 127.0.0.1:"), 60'000);
        run("hub invite hub --operator Office --country DE --output office.invitation");
        QVERIFY(run("site join desk.fcm office.invitation").is_null() && messages_.contains("operator join"));
        QVERIFY2(run("operator join desk.fcm office.invitation")["role"] == "operator", messages_.c_str());

        scratch_.write("secret", officer_passphrase);
        std::list<Daemon> sites;
        for (const QString name : {"Munich", "Tokyo"}) {
            scratch_.write("notes.csv", marked_csv(name.toStdString(), 1500, static_cast<int>(sites.size())));
            for (const auto* command :
                 {"import %1.fcm notes.csv", "operator invite desk.fcm --site %1 --country JP --output site.invitation",
                  "site join %1.fcm site.invitation", "site check %1.fcm",
                  "budget passphrase %1.fcm --passphrase-file secret"}) {
                QVERIFY2(run(QString(command).arg(name)).is_object(), messages_.c_str());
            }
            sites.emplace_back(QStringList{"site", "run", path(name + ".fcm")});
        }
        run("site policy Munich.fcm --largest-epsilon 5 --countries de,Japan --labels Heart,Lung "
            "--questions on "
            "--topics asthma --passphrase-file secret");
        QVERIFY2(run("operator report desk.fcm before.json --labels Heart,Lung --epsilon 4").is_object(),
                 messages_.c_str());
        FCM_CONTAINS(read_file(scratch_.path("before.json")), "Tokyo");
        QVERIFY(
            run("operator launch desk.fcm --strategy ca-fedavg --labels Heart,Lung --epsilon 4 --detach")["hub_run"] ==
            1);

        QTRY_VERIFY_WITH_TIMEOUT(!run("site requests Tokyo.fcm")["requests"].empty(), 60'000);
        const json request = run("site requests Tokyo.fcm")["requests"][0];
        QVERIFY(request["standing"] == "Needs approval" && request["charged"] == false);
        const QString hash = request["hash"].get<std::string>().c_str();
        const json evidence = run("site requests Tokyo.fcm --hash " + hash)["internal"];
        QVERIFY(evidence["patients"] == 1500);
        FCM_CONTAINS(evidence["outlook"].get<std::string>(), "Alone, and without noise");
        QVERIFY(run("site approve Tokyo.fcm " + hash).is_null());
        QVERIFY2(run("site approve Tokyo.fcm --passphrase-file secret --by Officer --reason Agreed " +
                     hash)["reason"] == "Agreed",
                 messages_.c_str());

        const json result = run("operator follow desk.fcm 1");
        QVERIFY2(result.is_object() && result["epsilon"] <= 4, messages_.c_str());
        Workspace desk(scratch_.path("desk.fcm"));
        QCOMPARE_GT(test::exact_auroc(scratch_.path("Tokyo.fcm"), open_run(desk, result["run"])), 0.75);
        FCM_CONTAINS(output_of("operator follow desk.fcm 1"), "AUROC (95% interval)");
        QVERIFY(QRegularExpression(R"(Mean +[.\d]+ \([.\d]+ to [.\d]+\))")
                    .match(output_of("operator follow desk.fcm 1").c_str())
                    .hasMatch());
        QVERIFY2(run("export-model desk.fcm model.safetensors").is_object(), messages_.c_str());
        QTRY_VERIFY_WITH_TIMEOUT(run("export-model Tokyo.fcm ours.safetensors").is_object(), 60'000);
        QVERIFY(run("adapt ours.safetensors Tokyo.fcm adapted.safetensors")["covered_by_epsilon"] == false);
        QCOMPARE_GT(run("evaluate adapted.safetensors Tokyo.fcm")["macro_auroc"].get<double>(), 0.75);
        QVERIFY(!run("explain ours.safetensors")["labels"]["Heart"].empty());
        QCOMPARE(run("operator profiles desk.fcm")["sites"].size(), 2);
        scratch_.write("lungs.txt", "Inclusion Criteria:\n- Asthma\n");
        run("trials add desk.fcm lungs.txt");
        QVERIFY(run("operator count desk.fcm lungs --level 1 --site Munich")["count"].is_number());
        QVERIFY(run("trials count desk.fcm lungs --last")["through_hub"] == true);
        QVERIFY2(run("operator status desk.fcm")["members"][0]["device"] == "cpu", messages_.c_str());
        QVERIFY(!(hub.log() + sites.front().log() + sites.back().log()).contains(marker));
        QCOMPARE(sites.front().terminate(), 0);
        QCOMPARE(hub.terminate(), 0);
        QVERIFY(run("site check Munich.fcm").is_null() && messages_.contains("Nothing listens at"));
    }

    void random_kills_lose_no_run_and_refund_nothing() {
        const Consortium two(2);
        std::array<Daemon, 3> daemons{Daemon({"hub", "run", two.hub.c_str()}),
                                      Daemon({"site", "run", two.sites[0].c_str()}),
                                      Daemon({"site", "run", two.sites[1].c_str()})};
        Operator hub(two.launcher);
        Project desk(two.desk);
        QTRY_VERIFY_WITH_TIMEOUT(error_of([&] { hub.status(); }).empty(), 60'000);
        constexpr int steps = 300;
        std::mt19937 random(3);
        std::vector victims{0, 1, 2, 0, 1, 2};
        std::ranges::shuffle(victims, random);
        double cost = 0;
        // A run may end between two kills, and then another takes the rest.
        for (int runs = 0; !victims.empty(); ++runs) {
            QCOMPARE_LT(runs, 20);
            const auto id =
                launch_offer(desk.workspace(), hub,
                             draft_offer(desk, OfferKind::train, {.labels = {"Heart", "Lung"}, .steps = steps}));
            for (RunStatus seen; !victims.empty(); victims.pop_back()) {
                const auto has_moved_on = [&, reached = seen.progress] {
                    error_of([&] { seen = hub.watch(id).status; });
                    return seen.progress > reached;
                };
                QVERIFY(QTest::qWaitFor(has_moved_on, 120'000));
                if (seen.progress == 1) {
                    break;
                }
                QTest::qSleep(static_cast<int>(random() % 20));
                daemons.at(victims.back()).restart();
            }
            const auto [status, result] = follow_run(hub, id, [](const auto&) {});
            QCOMPARE(status.state, RunState::finished);
            QCOMPARE(std::ranges::count(result.value().updates, SiteUpdate::Outcome::applied, &SiteUpdate::outcome),
                     2 * steps);
            cost += result.value().epsilon;
        }
        for (const int site : {0, 1}) {
            QCOMPARE_LT(std::abs(two.spent(site) - cost), 1e-3);
        }
    }
};

static const bool registered = register_test<HubProcessesTest>();

#include "hub_processes_test.moc"
