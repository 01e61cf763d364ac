#include "core/base/encryption/page_cipher.h"
#include "core/base/files.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workspace/access/recovery_code.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/backup.h"
#include "core/workspace/officer.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;
namespace fs = std::filesystem;

namespace {

constexpr auto* passphrase = "the officer's own";
constexpr auto* marker = "emphysema";
/// A page, its tag, its nonce and its length
constexpr std::size_t block = page_cipher::block_size + 32 + 32 + 4;

void sign_out() { sign_out_of_others("no such file"); }

std::map<std::int64_t, std::string> rows_of(Database& database) {
    std::map<std::int64_t, std::string> rows;
    for (auto row = database.query("SELECT id, json FROM cohort_tables"); row.next();) {
        rows.emplace(row.integer(0), row.text(1));
    }
    return rows;
}

/// Rows from a few bytes to several pages.
void change_at_random(Database& database, std::map<std::int64_t, std::string>& rows, std::mt19937& random) {
    const auto key = static_cast<std::int64_t>(random() % 60);
    if (random() % 4 == 0) {
        database.run("DELETE FROM cohort_tables WHERE id = ?", key);
        rows.erase(key);
        return;
    }
    rows[key] = marker + std::string(random() % 50'000, static_cast<char>('a' + (random() % 26)));
    database.run("INSERT OR REPLACE INTO cohort_tables VALUES (?, ?)", key, rows[key]);
}

} // namespace

class EncryptionTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const std::string code_ = make_recovery_code();

    fs::path import(const char* name, bool encrypts = true) {
        ImportRequest request{.paths = {scratch_.write("clinic.csv", clinic_csv(300))}};
        if (encrypts) {
            request.people = FirstPeople{.officer = "Office", .officer_passphrase = passphrase, .recovery_code = code_};
        }
        import_notes(scratch_.path(name), request);
        return scratch_.path(name);
    }

private Q_SLOTS:
    void a_free_page_that_a_crash_has_torn_stops_neither_a_backup_nor_an_erasure() {
        for (const bool encrypts : {true, false}) {
            const auto path = import(encrypts ? "torn.fcm" : "torn plain.fcm", encrypts);
            const auto tear = [&] {
                Workspace(path).run_script(
                    "INSERT INTO cohort_tables VALUES (99, zeroblob(900000)); DELETE FROM cohort_tables");
                QFile file(path);
                QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() - 9000) && file.write("torn") == 4);
            };
            tear();
            Workspace copied(path);
            QCOMPARE(error_of([&] { back_up(copied, path.string() + ".copy"); }), "");
            tear();
            Project project(path);
            const auto size = fs::file_size(path);
            erase_import(project, 1);
            QVERIFY(fs::file_size(path) < size - 900'000);
        }
    }

    void a_journal_that_a_crash_has_torn_before_it_counted_stops_no_write() {
        const auto path = import("begun.fcm");
        const std::string journal = [&] {
            Workspace workspace(path);
            const Transaction undone(workspace);
            workspace.run("UPDATE texts SET text = ''");
            return read_file(path.string() + "-journal");
        }();
        std::ignore = scratch_.write("begun.fcm-journal", std::string(journal).replace(block + 9000, 4, "torn"));
        Workspace workspace(path);
        QCOMPARE(error_of([&] { back_up(workspace, scratch_.path("begun copy.fcm")); }), "");
        QCOMPARE(workspace.integer("SELECT count(*) FROM texts WHERE text = ''"), 0);
    }

    void a_workspace_and_its_backup_show_nothing_and_open_only_with_a_secret() {
        const auto path = import("shown.fcm");
        {
            Workspace workspace(path);
            QCOMPARE(find_notes(workspace, {.search = marker}, 0, -1).empty(), false);
            back_up(workspace, scratch_.path("copy.fcm"));
        }
        for (const auto& file : {path, scratch_.path("copy.fcm")}) {
            for (const auto* word : {marker, "PT00001", "North", "Office", "SQLite", "CREATE TABLE"}) {
                QVERIFY2(!read_file(file).contains(word), word);
            }
            sign_out();
            FCM_CONTAINS(error_of([&] { Workspace{file}; }), "needs a passphrase");
            FCM_CONTAINS(error_of([&] { sign_in(file, "the officer's owl"); }), "neither the passphrase");
            QCOMPARE(sign_in(file, passphrase).name, "Office");
            Workspace workspace(file);
            QCOMPARE(count_notes(workspace), 300);
            QVERIFY(verify_log(workspace).is_intact);
        }
        sign_out();
        const auto as_written = QString::fromStdString(code_).toLower().replace('-', ' ').replace('0', 'O');
        QCOMPARE(sign_in(path, as_written.toStdString()).role, StaffRole::officer);
    }

    void every_changed_or_moved_block_is_noticed() {
        const std::string whole = read_file(import("whole.fcm"));
        const std::size_t blocks = (whole.size() - KeySlots::stored_size) / block;
        const auto start_of = [](std::size_t index) { return KeySlots::stored_size + (index * block); };
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            std::string damaged = whole;
            const auto index = random() % blocks;
            if (round % 3 == 0) {
                damaged.replace(start_of(index), block, whole, start_of((index + 1) % blocks), block);
            } else {
                const auto at = start_of(index) + (round % 3 == 1 ? random() % block : block - 1 - (random() % 68));
                damaged[at] = static_cast<char>(~damaged[at]);
            }
            const auto copy = [&] {
                Workspace workspace(scratch_.write("damaged.fcm", damaged));
                back_up(workspace, scratch_.path("never.fcm"));
            };
            FCM_CONTAINS(error_of(copy), "is damaged");
        }
    }

    void either_copy_of_the_slots_is_enough() {
        const std::string whole = read_file(import("slots.fcm"));
        for (const std::size_t start : {0, KeySlots::stored_size / 2}) {
            sign_out();
            const auto torn = scratch_.write("torn.fcm", std::string(whole).replace(start, 4096, 4096, '\0'));
            QCOMPARE(sign_in(torn, passphrase).name, "Office");
        }
    }

    void a_crash_at_any_moment_leaves_what_was_committed_and_shows_nothing() {
        const auto path = import("crash.fcm");
        const fs::path journal = path.string() + "-journal";
        Workspace workspace(path);
        workspace.run_script("PRAGMA cache_size = 4"); // So that changes reach the file before they are committed
        std::map<std::int64_t, std::string> committed;
        std::mt19937 random(2);
        for (int round = 0; round < 30; ++round) {
            auto rows = committed;
            Transaction transaction(workspace);
            for (auto changes = 5 + (random() % 25); changes > 0; --changes) {
                change_at_random(workspace, rows, random);
            }
            // The files as a kill would leave them, with half a block more if it met a write.
            const std::string torn(round % 2 * (random() % (2 * block)), 'x');
            const auto left = scratch_.write("left.fcm", read_file(path));
            scratch_.write("left.fcm-journal", read_file(journal) + torn);
            QVERIFY(!read_file(left).contains(marker) && !read_file(journal).contains(marker));
            Workspace recovered(left);
            QVERIFY(rows_of(recovered) == committed);
            QVERIFY(recovered.integer("SELECT 1 FROM pragma_integrity_check WHERE integrity_check = 'ok'"));
            if (random() % 3 != 0) {
                transaction.commit();
                committed = rows;
            }
        }
        QVERIFY(rows_of(workspace) == committed);
    }

    void an_erasure_rewrites_it_and_it_stays_encrypted() {
        const auto path = import("erased.fcm");
        Project project(path);
        const Erasure erased = erase_patient(project, find_patient(project.workspace(), "PT00007", ""));
        QVERIFY(erased.notes == 1 && erased.unfinished.empty());
        QVERIFY(is_encrypted(path) && !read_file(path).contains(marker));
        back_up(project.workspace(), scratch_.path("after.fcm"));
        QCOMPARE(find_notes(project.workspace(), {.search = "fever"}, 0, -1).size(), 299);
    }

    void an_existing_workspace_keeps_everything_and_needs_its_officer() {
        const auto path = import("old.fcm", false);
        Workspace stale(path);
        set_first_passphrase(stale, passphrase);
        const std::string key = stale.pseudonym_key();
        QFile old_bytes(path);
        QVERIFY(old_bytes.open(QIODevice::ReadOnly));
        FCM_CONTAINS(error_of([&] { encrypt_workspace(path, {"Someone", "another passphrase"}); }),
                     "not the privacy officer's");
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(error_of([&] { encrypt_workspace(path, {"Office", passphrase}, Progress({}, stop.get_token())); }),
                 "Cancelled.");
        QVERIFY(!is_encrypted(path));

        encrypt_workspace(path, {"Office", passphrase});
        QVERIFY(!read_file(path).contains(marker) && !old_bytes.readAll().contains(marker));
        FCM_CONTAINS(error_of([&] { count_notes(stale); }), "encrypted meanwhile");
        Workspace workspace(path);
        QVERIFY(count_notes(workspace) == 300 && workspace.pseudonym_key() == key);
        QCOMPARE(verify_log(workspace).standing, Standing::current);
        FCM_CONTAINS(error_of([&] { encrypt_workspace(path, {"Office", passphrase}); }), "encrypted already");
    }

    void a_second_name_of_the_old_file_is_left_whole() {
        const auto path = import("linked.fcm", false);
        fs::create_hard_link(path, scratch_.path("snapshot.fcm"));
        encrypt_workspace(path, {"Office", passphrase});
        Workspace snapshot(scratch_.path("snapshot.fcm"));
        QCOMPARE(count_notes(snapshot), 300);
    }
};

static const bool registered = register_test<EncryptionTest>();

#include "encryption_test.moc"
