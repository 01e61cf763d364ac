#include "core/base/files.h"
#include "tests/app/program.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QStandardPaths>

using namespace fcm;
using namespace fcm::test;

namespace {

using Variables = std::map<QString, QString>;

Variables as(const QString& passphrase, Variables others = {}) {
    others["FEDCLIMASK_WORKSPACE_PASSPHRASE"] = passphrase;
    return others;
}

} // namespace

class LockedTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    [[nodiscard]] Outcome run(const QString& arguments, const Variables& variables = {}) const {
        return Program(scratch_.path(), arguments, "fedclimask", RLIM_INFINITY, variables).finish();
    }

    [[nodiscard]] bool shows_notes(const char* file) const {
        return read_file(scratch_.path(file)).contains("emphysema");
    }

private Q_SLOTS:
    void initTestCase() { scratch_.write("clinic.csv", clinic_csv(300)); }

    void a_script_without_a_passphrase_works_as_ever_and_one_action_encrypts() {
        QCOMPARE(run("import plain.fcm clinic.csv").status, 0);
        QVERIFY(shows_notes("plain.fcm"));
        QCOMPARE(run("export plain.fcm before.csv --level 1 --unapproved").status, 0);
        FCM_CONTAINS(run("encrypt plain.fcm").err, "no terminal to ask on");
        FCM_CONTAINS(run("import plain.fcm clinic.csv", as("too late for this")).err, "is not encrypted");

        scratch_.write("secret", "from a file\r\n");
        QCOMPARE(run("encrypt plain.fcm --workspace-passphrase-file secret").status, 0);
        QVERIFY(!shows_notes("plain.fcm"));
        FCM_CONTAINS(run("status plain.fcm").err, "needs a passphrase");
        FCM_CONTAINS(run("status plain.fcm", as("a wrong guess")).err, "neither the passphrase");
        QCOMPARE(run("export plain.fcm after.csv --level 1 --unapproved", as("from a file")).status, 0);
        QCOMPARE(read_file(scratch_.path("after.csv")), read_file(scratch_.path("before.csv")));
        FCM_CONTAINS(run("export plain.fcm plain.fcm --level 1 --format csv", as("from a file")).err,
                     "exists and is not");
    }

    void a_passphrase_that_is_empty_or_short_makes_no_workspace() {
        for (const auto* passphrase : {"", "short"}) {
            FCM_CONTAINS(run("import never.fcm clinic.csv", as(passphrase)).err, "at least 8");
            QVERIFY(!std::filesystem::exists(scratch_.path("never.fcm")));
        }
    }

    void a_script_keeps_its_officers_passphrase_apart() {
        const auto made = run("import w.fcm clinic.csv", as("the script's own"));
        QVERIFY(made.status == 0 && !shows_notes("w.fcm") && !made.err.contains("recovery"));
        const auto both = as("the script's own", {{"FEDCLIMASK_PASSPHRASE", "the officer's own"}});
        QCOMPARE(run("budget passphrase w.fcm", both).status, 0);
        QCOMPARE(run("budget set w.fcm --epsilon 20", both).status, 0);
        QCOMPARE(run("budget set w.fcm --epsilon 30", as("the script's own")).status, 1);
        QCOMPARE(run("train w.fcm --real --steps 2 --labels Heart", as("the script's own")).status, 0);
        FCM_CONTAINS(run("timeline w.fcm PT00001", as("the script's own")).err, "is a researcher");

        const auto adding = as("the officer's own", {{"FEDCLIMASK_NEW_PASSPHRASE", "the ward's own"}});
        FCM_CONTAINS(run("people add w.fcm Ward --role reviewer", adding).out, "reviewer");
        QCOMPARE(run("timeline w.fcm PT00001", as("the ward's own")).status, 0);
        FCM_CONTAINS(run("log show w.fcm --event read", as("the ward's own")).out, "Ward");
        const auto code = QString::fromStdString(run("people recovery-code w.fcm", as("the officer's own")).out);
        FCM_CONTAINS(run("status w.fcm", as(code.trimmed())).out, "Encrypted");
    }

    void no_program_can_dump_core_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("arguments");
        QTest::newRow("command line") << "fedclimask" << "mask /dev/stdin --level 1";
        for (const auto* program :
             {"fedclimask-workbench", "fedclimask-pdf", "fedclimask-pages", "fedclimask-parquet"}) {
            QTest::newRow(program) << program << "";
        }
    }

    void no_program_can_dump_core() {
        QFETCH(const QString, program);
        QFETCH(const QString, arguments);
        Program running(scratch_.path(), arguments, program.toUtf8(), RLIM_INFINITY,
                        {{"QT_QPA_PLATFORM", "offscreen"}});
        QVERIFY(running.waitForStarted());
        const auto hard_limit = [&] {
            rlimit limit{1, 1};
            prlimit(static_cast<pid_t>(running.processId()), RLIMIT_CORE, nullptr, &limit);
            return limit.rlim_max;
        };
        QTRY_COMPARE_WITH_TIMEOUT(hard_limit(), 0, 20'000);
        running.kill();
        running.finish();
    }

    void the_keychain_remembers_and_forgets() {
        QCOMPARE(run("import k.fcm clinic.csv", as("kept in the keychain")).status, 0);
        FCM_CONTAINS(run("passphrase remember k.fcm", as("kept in the keychain")).err, "no keychain");
        if (QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty()) {
            QSKIP("GNOME Keyring is not installed.");
        }
        QProcess bus;
        bus.start("dbus-daemon", {"--session", "--nofork", "--print-address",
                                  QString("--address=unix:path=%1").arg(scratch_.path("bus").c_str())});
        QVERIFY(bus.waitForReadyRead());
        const Variables desktop{{"DBUS_SESSION_BUS_ADDRESS", bus.readLine().trimmed()}};
        QProcess keyring;
        keyring.setEnvironment(
            {"DBUS_SESSION_BUS_ADDRESS=" + desktop.begin()->second, QString("HOME=%1").arg(scratch_.path().c_str())});
        keyring.start("gnome-keyring-daemon", {"--foreground", "--components=secrets", "--unlock"});
        keyring.write("login password");
        keyring.closeWriteChannel();
        QVERIFY(keyring.waitForReadyRead());
        QTRY_COMPARE(run("passphrase remember k.fcm", as("kept in the keychain", desktop)).status, 0);
        QCOMPARE(run("status k.fcm", desktop).status, 0);
        FCM_CONTAINS(run("passphrase forget k.fcm", desktop).out, "Forgotten");
        FCM_CONTAINS(run("status k.fcm", desktop).err, "needs a passphrase");
        for (QProcess* service : {&keyring, &bus}) {
            service->kill();
            service->waitForFinished();
        }
    }
};

static const bool registered = register_test<LockedTest>();

#include "locked_test.moc"
