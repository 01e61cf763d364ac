#include "core/base/database.h"
#include "tests/app/program.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <sqlite3.h>

#include <csignal>

using namespace fcm;
using namespace fcm::test;
namespace fs = std::filesystem;

class NothingLostTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    [[nodiscard]] Outcome run(const QString& arguments, rlim_t largest_file = RLIM_INFINITY) const {
        return Program(scratch_.path(), arguments, "fedclimask", largest_file).finish();
    }

    [[nodiscard]] std::string bytes_of(const char* name) const { return read_file(scratch_.path(name)); }

    [[nodiscard]] std::set<fs::path> files_in(const char* folder) const {
        fs::create_directories(scratch_.path(folder));
        return {fs::directory_iterator(scratch_.path(folder)), fs::directory_iterator()};
    }

private Q_SLOTS:
    void initTestCase() {
        scratch_.write("clinic.csv", clinic_csv(1500));
        scratch_.write("trial.txt", "Inclusion Criteria:\n- Asthma");
        scratch_.write("terms.csv", "term,parent\nward fever,infection\n");
        for (const auto* command : {"import w.fcm clinic.csv", "train w.fcm --steps 5", "trials add w.fcm trial.txt",
                                    "hub create hub --name F --organisation O --country DE --address localhost:7443"}) {
            const auto outcome = run(command);
            QVERIFY2(outcome.status == 0, outcome.err.c_str());
        }
    }

    void a_command_replaces_only_its_own_kind_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("ending");
        for (const auto* ending : {"csv", "jsonl", "zip"}) {
            QTest::addRow("export %s", ending) << "export w.fcm %1 --level 1 --unapproved" << ending;
        }
        QTest::newRow("report as PDF") << "report w.fcm %1" << "pdf";
        QTest::newRow("report as JSON") << "report w.fcm %1" << "json";
        QTest::newRow("model") << "export-model w.fcm %1" << "safetensors";
        QTest::newRow("share") << "share w.fcm %1" << "zip";
        QTest::newRow("candidates as CSV") << "trials export w.fcm trial %1" << "csv";
        QTest::newRow("candidates as JSON") << "trials export w.fcm trial %1" << "jsonl";
        QTest::newRow("invitation") << "hub invite hub --site S --country DE --output %1" << "json";
    }

    void a_command_replaces_only_its_own_kind() {
        QFETCH(const QString, command);
        QFETCH(const QString, ending);
        const auto name = "out." + ending.toStdString();
        for (const auto& other :
             {bytes_of("w.fcm"), bytes_of("clinic.csv"), read_file(source_file("tests/records/letters/letter.pdf")),
              read_file(source_file("tests/records/letters/letter.docx")),
              read_file(source_file("tests/records/samples/notes.jsonl"))}) {
            scratch_.write(name, other);
            FCM_CONTAINS(run(command.arg(name.c_str())).err, "exists and is not");
            QVERIFY(bytes_of(name.c_str()) == other);
        }
        fs::remove(scratch_.path(name));
        for (int time = 0; time < 2; ++time) {
            const auto outcome = run(command.arg(name.c_str()));
            QVERIFY2(outcome.status == 0, outcome.err.c_str());
        }
    }

    void damage_never_changes_an_export_and_never_reaches_a_backup() {
        constexpr std::size_t block = 4096;
        QCOMPARE(run("export w.fcm whole.csv --level 1 --unapproved").status, 0);
        const auto whole = bytes_of("w.fcm");
        std::mt19937 random(4);
        int noticed = 0;
        // An export reads only some of the blocks, and which ones depends on the file's layout.
        for (int round = 0; round < 40 || (noticed <= 5 && round < 200); ++round) {
            auto damaged = whole;
            const auto at = random() % (whole.size() / block) * block;
            if (round % 2 == 0) {
                damaged.replace(at, block, block, '\0');
            } else {
                damaged.replace(at + 200, 1, 1, static_cast<char>(~whole[at + 200]));
            }
            if (damaged == whole) {
                continue;
            }
            scratch_.write("d.fcm", damaged);
            FCM_CONTAINS(run("backup d.fcm never.fcm").err, "is damaged");
            const auto outcome = run("export d.fcm part.csv --level 1 --unapproved");
            QVERIFY2(outcome.status == 0 ? bytes_of("part.csv") == bytes_of("whole.csv")
                                         : outcome.err.contains("is damaged"),
                     outcome.err.c_str());
            noticed += outcome.status == 0 ? 0 : 1;
        }
        QVERIFY(noticed > 5 && !fs::exists(scratch_.path("never.fcm")));
    }

    void another_programs_change_is_not_damage() {
        QCOMPARE(run("backup w.fcm edited.fcm").status, 0);
        sqlite3* other = nullptr;
        sqlite3_open(scratch_.path("edited.fcm").c_str(), &other);
        QCOMPARE(sqlite3_exec(other, "UPDATE hospitals SET name = 'Elsewhere' WHERE id = 1; VACUUM", nullptr, nullptr,
                              nullptr),
                 SQLITE_OK);
        sqlite3_close(other);
        QVERIFY(!Database(scratch_.path("edited.fcm")).is_sealed());
        FCM_CONTAINS(run("status edited.fcm").out, "Elsewhere");
        QVERIFY(Database(scratch_.path("edited.fcm")).is_sealed());
        QCOMPARE(run("backup edited.fcm again.fcm").status, 0);
    }

    void a_damaged_model_predicts_nothing() {
        QCOMPARE(run("export-model w.fcm m.safetensors").status, 0);
        auto model = bytes_of("m.safetensors");
        scratch_.write("m.safetensors", model.replace(model.size() - 5000, 4, "\1\1\1\1"));
        const auto outcome = run("predict m.safetensors clinic.csv");
        FCM_CONTAINS(outcome.err, "damaged");
        QCOMPARE(outcome.out, "");
    }

    void a_write_that_fails_says_why_and_is_not_logged() {
        QCOMPARE(files_in("full").size(), 0UZ);
        const auto log = run("log show w.fcm --json").out;
        FCM_CONTAINS(log, "import");
        for (const auto* command :
             {"backup w.fcm full/b.fcm", "export w.fcm full/o.zip --level 1 --unapproved",
              "export w.fcm full/o.csv --level 1 --unapproved", "import full/new.fcm clinic.csv"}) {
            FCM_CONTAINS(run(command, 20'000).err, "File too large");
            QCOMPARE(files_in("full").size(), 0UZ);
        }
        QCOMPARE(run("log show w.fcm --json").out, log);
    }

    void an_interrupted_import_leaves_nothing() {
        scratch_.write("many.csv", clinic_csv(300'000));
        QCOMPARE(files_in("new").size(), 0UZ);
        Program import(scratch_.path(), "import new/w.fcm many.csv");
        QTRY_VERIFY(fs::exists(scratch_.path("new/w.fcm")));
        ::kill(static_cast<pid_t>(import.processId()), SIGINT);
        FCM_CONTAINS(import.finish().err, "Cancelled");
        QCOMPARE(files_in("new").size(), 0UZ);
    }

    void the_hub_keeps_no_write_ahead_log() {
        const auto store = *files_in("hub").begin();
        Database(store).run_script("PRAGMA journal_mode = WAL");
        QCOMPARE(run("hub invite hub --site T --country DE --output t.json").status, 0);
        constexpr std::size_t write_version = 18;
        QCOMPARE(read_file(store)[write_version], 1);
    }
};

const bool registered = register_test<NothingLostTest>();

#include "nothing_lost_test.moc"
