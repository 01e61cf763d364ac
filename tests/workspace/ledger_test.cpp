#include "core/base/files.h"
#include "core/federation/methods/tables.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/imports.h"
#include "core/workspace/officer.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace fcm {
namespace {

using test::error_of;
namespace fs = std::filesystem;

constexpr auto passphrase = "correct horse";
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Three patients, whose ids start with `ids` and whose notes are about `topic`.
std::int64_t import(Workspace& workspace, const std::string& hospital, const std::string& ids,
                    const std::string& topic) {
    ImportWriter writer(workspace, "notes.csv", false, /*is_hospital_typed=*/true);
    for (int patient = 1; patient <= 3; ++patient) {
        const auto text = fmt::format("Seen for {}, visit {}. {}", topic, patient, std::string(200, 'x'));
        writer.add({.patient_id = fmt::format("{}{}", ids, patient), .hospital = hospital, .text = text}, {},
                   NoteStatus::to_review, 0);
    }
    return writer.commit({}).key;
}

/// The error, if the charge is refused. It has no cost, so such charges simply add up.
std::string spend(const fs::path& path, double epsilon, std::vector<std::string> hospitals = {"North"},
                  double delta = 1e-9, bool is_conditional = false) {
    return error_of([&] {
        Workspace workspace(path);
        WorkspaceLedger(workspace).charge({hospitals, {epsilon, delta}, is_conditional, "A study"});
    });
}

Price gaussian(double epsilon) { return price_of(plan_count(question_study(epsilon)).releases, default_delta); }

double spent(const fs::path& path, std::size_t hospital = 0) {
    Workspace workspace(path);
    return list_accounts(workspace).at(hospital).spent().epsilon;
}

void as_officer(const fs::path& path, const std::function<void(Officer&)>& act) {
    Workspace workspace(path);
    if (!has_passphrase(workspace)) {
        set_first_passphrase(workspace, passphrase);
    }
    Officer officer(workspace, passphrase);
    act(officer);
}

void reconcile(const fs::path& path) {
    as_officer(path, [](Officer& officer) { officer.reconcile(); });
}

/// Keeps the inode, as `cp` does.
void overwrite(const fs::path& from, const fs::path& to) {
    fs::copy_file(from, to, fs::copy_options::overwrite_existing);
}

/// Runs `work` in another process, whose exit status is its result.
pid_t spawn(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    return child;
}

int wait_for(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;
    fs::path path_;
    fs::path other_;

private Q_SLOTS:
    void init() {
        path_ = scratch_.emplace().path("study.fcm");
        other_ = scratch_->path("other.fcm");
        Workspace::create(path_);
        Workspace workspace(path_);
        import(workspace, "North", "N", "asthma");
        import(workspace, "South", "S", "gout");
    }

    void studies_compose_until_the_budget_is_used() {
        Workspace workspace(path_);
        WorkspaceLedger ledger(workspace);
        for (const auto& [hospital, epsilon, studies] : {std::tuple{"North", 2.0, 19}, {"South", 1.0, 67}}) {
            int paid = 0;
            while (error_of([&] { ledger.charge({{hospital}, gaussian(epsilon)}); }).empty()) {
                ++paid;
            }
            QCOMPARE(paid, studies);
        }
        QVERIFY(spent(path_) > 9.7 && spent(path_) <= 10 && verify_log(workspace).is_intact);
    }

    void a_charge_is_settled_once_and_only_downwards() {
        Workspace workspace(path_);
        WorkspaceLedger ledger(workspace);
        const ChargeId id = ledger.charge({{"North"}, gaussian(5)});
        for (const double epsilon : {6, 2, 1}) {
            ledger.settle(id, gaussian(epsilon));
        }
        QVERIFY(list_charges(workspace).at(0).charge.price == gaussian(2));
        QCOMPARE(spent(path_), Spending().with(gaussian(2)).total(default_budget.delta).epsilon);
        QVERIFY(verify_log(workspace).is_intact && Anchor(workspace).standing() == Standing::current);
    }

    void a_cost_that_was_edited_is_noticed_and_put_right() {
        for (const auto* forgery :
             {"INSERT INTO main.charge_costs SELECT charge, 1, 0, 0, 0 FROM main.charge_costs",
              "UPDATE main.charge_costs SET mu_squared = 0",
              "INSERT INTO main.charge_costs SELECT id, 0, 0, 0, 0 FROM main.charges WHERE epsilon = 2",
              "DELETE FROM main.charge_costs"}) {
            init();
            Workspace workspace(path_);
            WorkspaceLedger(workspace).charge({{"North"}, gaussian(5)});
            QCOMPARE(spend(path_, 2), "");
            const double before = spent(path_);
            workspace.run_script(forgery);
            FCM_CONTAINS(spend(path_, 1), "reconciles");
            reconcile(path_);
            QCOMPARE(spent(path_), before);
            QCOMPARE(spend(path_, 1), "");
        }
    }

    void charges_all_hospitals_or_none() {
        QCOMPARE(spend(path_, 6, {"South"}), "");
        FCM_CONTAINS(spend(path_, 5, {"North", "South"}), "South has room for a study of ε = 4 in its budget of 10");
        QCOMPARE(spent(path_), 0.0);
        QCOMPARE(spend(path_, 4, {"north", "South"}), "");
        FCM_CONTAINS(spend(path_, 1e-9, {"South"}), "ε = 0 in its budget");
        FCM_CONTAINS(spend(path_, 1, {"North"}, 1e-4), "this δ");
        FCM_CONTAINS(spend(path_, 1, {"North", "West"}), "not in this workspace");
        FCM_CONTAINS(spend(path_, -1), "epsilon");
        FCM_CONTAINS(spend(path_, std::nan("")), "epsilon");
        QCOMPARE(spent(path_), 4.0);
    }

    void only_the_passphrase_changes_a_budget() {
        Workspace workspace(path_);
        FCM_CONTAINS(error_of([&] { Officer(workspace, ""); }), "not chosen a passphrase");
        FCM_CONTAINS(error_of([&] { set_first_passphrase(workspace, "short"); }), "at least 8");
        set_first_passphrase(workspace, passphrase);
        FCM_CONTAINS(error_of([&] { set_first_passphrase(workspace, "another one"); }), "already");
        FCM_CONTAINS(error_of([&] { Officer(workspace, "Correct horse"); }), "not the privacy officer's");
        FCM_CONTAINS(list_events(workspace, 1).at(0).details, "refused");
        Officer officer(workspace, passphrase, {"The officer", "The board\nagreed"});
        FCM_CONTAINS(error_of([&] { officer.set_budget("North", 5, 1); }), "delta");
        officer.set_budget("", 2, {});
        officer.set_budget("North", 12, {});
        QCOMPARE(list_events(workspace, -1, "budget").size(), 3UZ);
        const auto logged = nlohmann::json::parse(list_events(workspace, 1).at(0).details);
        QVERIFY(logged["by"] == "The officer" && logged["reason"] == "The board agreed");
        QCOMPARE(spend(path_, 12), "");
        FCM_CONTAINS(spend(path_, 3, {"South"}), "budget of 2");
        QVERIFY(!read_file(path_).contains(passphrase));
        QVERIFY(verify_log(workspace).is_intact);
    }

    void exceptions_need_approval() {
        const auto conditional = [&] { return spend(path_, 1, {"North", "South"}, 1e-9, true); };
        FCM_CONTAINS(conditional(), "approval");
        as_officer(path_, [](Officer& officer) { officer.approve("North", Exception::secure_sum, Approval::once); });
        FCM_CONTAINS(conditional(), "South needs");
        as_officer(path_, [](Officer& officer) { officer.approve("South", Exception::secure_sum, Approval::always); });
        FCM_CONTAINS(spend(path_, infinity), "without privacy");
        QCOMPARE(conditional(), "");
        FCM_CONTAINS(conditional(), "North needs");
        QCOMPARE(spend(path_, 1, {"South"}, 1e-9, true), "");

        as_officer(path_, [](Officer& officer) { officer.approve("", Exception::no_privacy, Approval::once); });
        QCOMPARE(spend(path_, infinity), "");
        QCOMPARE(spent(path_), infinity);
        FCM_CONTAINS(spend(path_, infinity), "without privacy");
        FCM_CONTAINS(spend(path_, 0.1), "ε = 0 in its budget");
    }

    void a_new_name_refunds_nothing_data() {
        QTest::addColumn<QString>("hospital");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("topic");
        QTest::addColumn<bool>("is_refused");
        QTest::newRow("the same name") << "NORTH" << "X" << "acne" << true;
        QTest::newRow("the same notes") << "West" << "N" << "asthma" << true;
        QTest::newRow("the same patients") << "West" << "00n-" << "acne" << true;
        QTest::newRow("the same texts") << "West" << "X" << " ASTHMA " << true;
        QTest::newRow("other people") << "West" << "X" << "acne" << false;
    }

    void a_new_name_refunds_nothing() {
        QFETCH(QString, hospital);
        QFETCH(QString, ids);
        QFETCH(QString, topic);
        QFETCH(bool, is_refused);
        QCOMPARE(spend(path_, 8), "");
        Workspace workspace(path_);
        workspace.run("DELETE FROM notes");
        recount(workspace);
        import(workspace, hospital.toStdString(), ids.toStdString(), topic.toStdString());
        QCOMPARE(spend(path_, 3, {hospital.toStdString()}).contains("ε = 2 in its budget"), is_refused);
    }

    void the_officer_can_say_that_shared_ids_are_other_people() {
        QCOMPARE(spend(path_, 8), "");
        Workspace workspace(path_);
        import(workspace, "West", "N", "acne");
        import(workspace, "East", "N", "asthma");
        FCM_CONTAINS(spend(path_, 3, {"West"}), "the privacy officer can say so");
        confirm_shared_ids(workspace, SharedIds::other_people);
        FCM_CONTAINS(spend(path_, 3, {"West"}), "ε = 2 in its budget");
        as_officer(path_, [](Officer& officer) { officer.separate_patients(); });
        QCOMPARE(spend(path_, 3, {"West"}), "");
        // These have North's very notes, and one that comes later has not been answered for.
        FCM_CONTAINS(spend(path_, 3, {"East"}), "ε = 2 in its budget");
        import(workspace, "Later", "N", "gout");
        FCM_CONTAINS(spend(path_, 3, {"Later"}), "under another name");
    }

    void a_lowered_budget_follows_the_patients() {
        as_officer(path_, [](Officer& officer) { officer.set_budget("North", 1, {}); });
        Workspace workspace(path_);
        rename_hospital(workspace, "North", "Northern");
        FCM_CONTAINS(spend(path_, 2, {"Northern"}), "budget of 1,");
        import(workspace, "West", "N", "asthma");
        FCM_CONTAINS(spend(path_, 2, {"West"}), "budget of 1,");
        FCM_CONTAINS(spend(path_, 1, {"Northern", "West"}), "the same notes");
    }

    void a_copy_spends_nothing_twice() {
        fs::copy_file(path_, other_);
        FCM_CONTAINS(spend(other_, 1), "is a copy");
        QCOMPARE(spend(path_, 6), "");
        reconcile(other_);
        QCOMPARE(spent(other_), 6.0);
        QCOMPARE(spend(other_, 3), "");
        FCM_CONTAINS(spend(path_, 3), "is a copy");
        reconcile(path_);
        FCM_CONTAINS(spend(path_, 3), "ε = 1 in its budget");
    }

    void a_moved_file_is_no_copy() {
        fs::rename(path_, other_);
        QCOMPARE(spend(other_, 1), "");
    }

    void an_older_file_brings_nothing_back() {
        fs::copy_file(path_, other_);
        {
            Workspace workspace(path_);
            import(workspace, "East", "E", "acne");
        }
        as_officer(path_, [](Officer& officer) { officer.set_budget("North", 7, {}); });
        QCOMPARE(spend(path_, 6, {"North", "East"}), "");
        overwrite(other_, path_);

        Workspace workspace(path_);
        // More events than were lost must not make up for them.
        for (int count = 0; count < 6; ++count) {
            record_event(workspace, "export", {});
        }
        FCM_CONTAINS(spend(path_, 1), "older file");
        QVERIFY(!verify_log(workspace).is_intact);
        FCM_CONTAINS(error_of([&] { set_first_passphrase(workspace, "my own one"); }), "already");
        FCM_CONTAINS(error_of([&] { Officer(workspace, passphrase).set_budget("", 20, {}); }), "reconciles");
        QCOMPARE(Officer(workspace, passphrase).reconcile(), 1);
        QVERIFY(verify_log(workspace).is_intact);
        FCM_CONTAINS(spend(path_, 2), "ε = 1 in its budget of 7");
        import(workspace, "Far East", "E", "acne");
        FCM_CONTAINS(spend(path_, 5, {"Far East"}), "under another name");
    }

    void another_computer_waits_for_the_officer() {
        QCOMPARE(spend(path_, 2), "");
        const auto state = qgetenv("XDG_STATE_HOME");
        const auto undo = qScopeGuard([&] { qputenv("XDG_STATE_HOME", state); });
        qputenv("XDG_STATE_HOME", scratch_->path("state").c_str());
        FCM_CONTAINS(spend(path_, 1), "another computer");
        as_officer(path_, [](Officer& officer) { officer.reconcile(3, 1e-5); });
        QCOMPARE(spend(path_, 1), "");
        QCOMPARE(spent(path_), 6.0);
    }

    void an_edited_row_is_noticed_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("changed") << "UPDATE audit_log SET user = 'x' WHERE id = 2" << "broken at event 2";
        QTest::newRow("removed") << "DELETE FROM audit_log WHERE id = 1" << "broken at event 1";
        QTest::newRow("cut short") << "DELETE FROM audit_log WHERE id = 3"
                                   << "ends at event 2, but it had reached event 3";
        QTest::newRow("emptied") << "DELETE FROM audit_log" << "ends at event 0";
        QTest::newRow("refunded") << "UPDATE charges SET epsilon = 0" << "differs";
    }

    void an_edited_row_is_noticed() {
        QFETCH(QString, sql);
        QFETCH(QString, verdict);
        QCOMPARE(spend(path_, 2), "");
        Workspace workspace(path_);
        QCOMPARE(verify_log(workspace).verdict, "The audit log is intact, up to event 3.");
        FCM_CONTAINS(error_of([&] { workspace.run("DELETE FROM audit_log"); }), "append-only");
        workspace.run_script("DROP TRIGGER audit_log_keeps_rows; DROP TRIGGER audit_log_keeps_values;" +
                             sql.toStdString());
        const auto check = verify_log(workspace);
        QVERIFY(!check.is_intact);
        FCM_CONTAINS(check.verdict, verdict.toStdString());
    }

    void an_undone_change_leaves_the_anchor_alone() {
        Workspace workspace(path_);
        WorkspaceLedger ledger(workspace);
        {
            const Transaction undone(workspace);
            record_event(workspace, "export", {});
            FCM_CONTAINS(error_of([&] { ledger.charge({{"North"}, {1, 0}}); }), "undone");
        }
        QCOMPARE(spend(path_, 1), "");
    }

    void processes_at_once_cannot_overspend() {
        std::array<pid_t, 4> children{};
        for (pid_t& child : children) {
            child = spawn([&] {
                int paid = 0;
                for (int attempt = 0; attempt < 5; ++attempt) {
                    paid += spend(path_, 1).empty() ? 1 : 0;
                }
                return paid;
            });
        }
        QCOMPARE(std::ranges::fold_left(children | std::views::transform(wait_for), 0, std::plus()), 10);
        QCOMPARE(spent(path_), 10.0);
    }

    void a_killed_process_gives_nothing_back() {
        std::mt19937 random(1);
        for (int round = 0; round < 25; ++round) {
            const double before = spent(path_);
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            // Each byte in the pipe stands for a release that has left.
            const pid_t child = spawn([&] {
                while (spend(path_, 1.0 / 1024).empty() && write(ends[1], "x", 1) == 1) {
                }
                return 1;
            });
            close(ends[1]);
            char byte = 0;
            auto released = read(ends[0], &byte, 1);
            usleep(random() % 20'000);
            kill(child, SIGKILL);
            QCOMPARE(wait_for(child), -1);
            while (read(ends[0], &byte, 1) == 1) {
                ++released;
            }
            close(ends[0]);
            const auto booked = std::lround((spent(path_) - before) * 1024);
            QVERIFY(booked == released || booked == released + 1);
            Workspace workspace(path_);
            const auto check = verify_log(workspace);
            QVERIFY2(check.is_intact && check.standing == Standing::current, check.verdict.c_str());
        }
    }
};

const bool registered = test::register_test<LedgerTest>();

} // namespace fcm

#include "ledger_test.moc"
