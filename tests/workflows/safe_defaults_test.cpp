#include "core/base/files.h"
#include "core/base/zip.h"
#include "core/federation/cohort_data.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/report/report.h"
#include "core/workflows/sharing/study_package.h"
#include "core/workflows/trials/feasibility.h"
#include "core/workspace/officer.h"
#include "core/workspace/runs.h"
#include "core/workspace/site_journal.h"
#include "tests/support/clinic.h"
#include "tests/support/opt_out.h"
#include "tests/support/test_main.h"
#include "tests/support/two_hospitals.h"

#include <csignal>
#include <sys/resource.h>

// What a user meets with real runs under default settings.

namespace fcm {

using test::error_of;

class SafeDefaultsTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;
    std::filesystem::path path_;
    const Study real_{.labels = {"Heart"}, .steps = 4, .real = true};

    Project imported(const std::string& csv, const std::string& hospital = {}) {
        import_notes(path_, {.paths = {scratch_->write("notes.csv", csv)}, .hospital = hospital});
        return Project(path_);
    }

    static TrialKey asthma_trial(Project& project) {
        return add_trials(project.workspace(),
                          read_trials("Inclusion Criteria:\n- Asthma", "Lungs", project.vocabulary()))
            .keys.at(0);
    }

    /// Calls `act` once, at the run's third update.
    static Training interrupted_by(const std::function<void()>& act) {
        return {.options = {.observer = {.updated = [act, updates = 0](const SiteUpdate&) mutable {
                                if (++updates == 3) {
                                    act();
                                }
                            }}}};
    }

private Q_SLOTS:
    void init() { path_ = scratch_.emplace().path("study.fcm"); }

    void ids_in_an_unknown_column_stop_every_release_until_someone_answers_for_them() {
        Project project = imported(test::clinic_csv(90, "note_id,PatientDurableKey,hospital,text,labels"));
        const TrialKey trial = asthma_trial(project);
        FCM_CONTAINS(error_of([&] { train(project, real_, {}); }), "notes from notes.csv have no patient id");
        FCM_CONTAINS(error_of([&] { count_candidates(project, trial, {.is_real = true}); }), "--each-note-a-patient");
        QVERIFY(list_charges(project.workspace()).empty());
        confirm_a_patient_each(project.workspace(), Records::notes);
        QVERIFY(train(project, real_, {}).result.is_covered());

        imported("patient_id,text\nUNKNOWN,Has angina.\n", "North");
        FCM_CONTAINS(error_of([&] { train(project, real_, {}); }), "have no patient id");
        erase_import(project, 2);
        QCOMPARE(error_of([&] { train(project, real_, {}); }), "");
    }

    void one_id_at_six_hospitals_counts_once_in_all() {
        std::string csv = "mrn,facility,text,labels\n";
        for (int hospital = 0; hospital < 6; ++hospital) {
            for (int patient = 0; patient < 12; ++patient) {
                csv += fmt::format("{},H{},Has asthma on day {}.,Heart\n",
                                   patient == 0 ? "77" : fmt::format("H{}P{}", hospital, patient), hospital, hospital);
            }
        }
        Project project = imported(csv);
        const auto shares = [&] {
            const Cohort cohort = build_cohort(project, real_);
            return std::ranges::fold_left(cohort.data().patients | std::views::transform(&CohortPatient::share), 0.0,
                                          std::plus());
        };
        QCOMPARE(shares(), (6 * 11) + 1.0);
        const TrialKey trial = asthma_trial(project);
        const auto counts = exact_counts(project, load_trial(project.workspace(), trial), 0, {"H0", "H1"});
        QCOMPARE(counts.by_hospital.at(0).values().front(), 11.5);
        FCM_CONTAINS(error_of([&] { count_candidates(project, trial, {.is_real = true}); }), "several hospitals");
        Study sampled = real_;
        sampled.sampling_rate = 0.5;
        FCM_CONTAINS(error_of([&] { train(project, sampled, {}); }), "several hospitals");
        QVERIFY(list_charges(project.workspace()).empty());

        confirm_shared_ids(project.workspace(), SharedIds::other_people);
        QCOMPARE(shares(), 6.0 * 12);
        QVERIFY(count_candidates(project, trial, {.is_real = true}).total());
        imported("mrn,text\n77,Has gout.\n", "Another");
        QCOMPARE(shares(), (6 * 11) + 1.0);
    }

    void a_run_that_finds_no_label_pays_only_for_looking() {
        Project project = imported(test::clinic_csv(60));
        // At this ε the noise is so large that a label passes its threshold about once in 10⁸ runs.
        FCM_CONTAINS(error_of([&] { train(project, {.epsilon = 0.5, .real = true}, {}); }),
                     "No label is common enough");
        const double charged = list_charges(project.workspace()).at(0).charge.price.epsilon;
        QVERIFY(charged > 0.05 && charged < 0.1);
    }

    void nothing_that_is_shared_shows_a_patient_at_two_hospitals() {
        std::vector<std::string> ledgers;
        for (const auto* id : {"PT00000", "someone else"}) {
            init();
            Project project = imported(test::clinic_csv(90));
            set_first_passphrase(project.workspace(), "correct horse");
            Officer(project.workspace(), "correct horse").set_budget("North", 6, {});
            count_candidates(project, asthma_trial(project), {.epsilon = 5, .is_real = true, .hospitals = {"North"}});
            imported(fmt::format("patient_id,text\n{},Has gout.\n", id), "West");
            QCOMPARE(list_accounts(project.workspace()).back().spent().epsilon > 4, ledgers.empty());
            share_study(project, {}, scratch_->path("study.zip"));
            for (ZipReader zip(scratch_->path("study.zip")); const auto entry = zip.next();) {
                if (entry->name == "report.json") {
                    auto report = nlohmann::json::parse(zip.open()->read_up_to(entry->size));
                    report.erase("created");
                    for (auto& hospital : report["ledger"]["hospitals"]) {
                        hospital.erase("id");
                    }
                    ledgers.push_back(report.dump());
                }
            }
        }
        QCOMPARE(ledgers.at(0), ledgers.at(1));
    }

    void a_count_does_not_go_on_without_a_hospital_that_a_shared_patient_holds_back() {
        Project project = imported(test::clinic_csv(90));
        const TrialKey trial = asthma_trial(project);
        count_candidates(project, trial, {.epsilon = 10, .is_real = true, .hospitals = {"North"}});
        imported("patient_id,text\nPT00000,Has gout.\n", "West");
        FCM_CONTAINS(error_of([&] {
                         count_candidates(project, trial,
                                          {.epsilon = 9, .is_real = true, .hospitals = {"South", "West"}});
                     }),
                     "under another name");
        QCOMPARE(list_charges(project.workspace()).size(), 1UZ);
    }

    void a_name_from_one_patients_row_is_confirmed_before_it_leaves() {
        Project project =
            imported("patient_id,site,text,labels\n1,left breast,Has angina.,Heart\n2,right lung,Has asthma.,Lung\n");
        const auto zip = scratch_->path("study.zip");
        FCM_CONTAINS(error_of([&] { share_study(project, {}, zip); }), "left breast, right lung");
        FCM_CONTAINS(error_of([&] { train(project, real_, {}); }), "--hospital-names");
        FCM_CONTAINS(error_of([&] { count_candidates(project, asthma_trial(project), {.is_real = true}); }),
                     "left breast");
        QVERIFY(!std::filesystem::exists(zip) && list_charges(project.workspace()).empty());

        erase_import(project, 1);
        imported("patient_id,site,text\n1,left breast,Has angina.\n", "Pathology");
        QVERIFY(!build_report(project, {.edition = Edition::shareable}).dump().contains("left breast"));
        imported("patient_id,site,text\n9,Annex,Has gout.\n");
        QCOMPARE(unconfirmed_names(project.workspace()), std::vector<std::string>{"Annex"});
        confirm_names(project.workspace());
        QCOMPARE(error_of([&] { share_study(project, {}, zip); }), "");
    }

    void a_run_ends_when_one_of_its_patients_opts_out_and_keeps_its_model() {
        Project project = imported(test::clinic_csv(300));
        const Study study{.labels = {"Heart"}, .real = true};
        const auto more = scratch_->write("more.csv", "patient_id,text\nnew,Has gout.\n");
        QVERIFY(
            train(project, study, interrupted_by([&] { import_notes(path_, {.paths = {more}, .hospital = "North"}); }))
                .result.is_finished);
        const SavedRun saved = train(project, study, interrupted_by([&] {
                                         Project other(path_);
                                         test::opt_out(other, {"PT00007"});
                                     }));
        QVERIFY(!saved.result.is_finished && saved.result.updates.size() == 4 && saved.result.epsilon < 2);
        FCM_CONTAINS(open_run(project.workspace(), saved.key).note, "opted out");
        QVERIFY(share_study(project, {}, scratch_->path("study.zip")).results.value().note.empty());
    }

    void a_paid_result_outlasts_a_locked_workspace() {
        Project project = imported(test::clinic_csv(300));
        project.workspace().run_script("PRAGMA busy_timeout = 10");
        std::optional<Workspace> importer;
        const auto lock = [&] { importer.emplace(path_).run("BEGIN IMMEDIATE"); };

        Training waits = interrupted_by(lock);
        waits.options.progress = Progress([&](std::string_view stage, double) {
            if (stage == "Waiting for the workspace") {
                importer.reset();
            }
        });
        QCOMPARE(train(project, real_, waits).key, 1);

        Training gives_up = interrupted_by(lock);
        gives_up.options.progress = Progress([](std::string_view stage, double) {
            if (stage == "Waiting for the workspace") {
                throw Cancelled();
            }
        });
        FCM_CONTAINS(error_of([&] { train(project, real_, gives_up); }), "was paid for, and is safe");
        QCOMPARE(list_runs(project.workspace()).size(), 1UZ);
        importer.reset();
        QCOMPARE(list_runs(project.workspace()).size(), 2UZ);
        QVERIFY(open_run(project.workspace(), 2).is_finished && list_runs(project.workspace()).size() == 2);
        QVERIFY(std::filesystem::is_empty(state_folder(project.workspace(), "paid")));
    }

    void a_paid_result_outlasts_a_full_disk_and_none_is_bought_without_room() {
        Project project = imported(test::clinic_csv(300));
        Workspace& workspace = project.workspace();
        const Training fills = interrupted_by([&] { workspace.run_script("VACUUM; PRAGMA max_page_count = 1"); });
        FCM_CONTAINS(error_of([&] { train(project, real_, fills); }),
                     "disk is full, so the workspace cannot be changed. The result was paid for, and is safe");
        Workspace with_room(path_);
        QVERIFY(open_run(with_room, 1).is_finished);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        const rlimit small{1 << 20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        FCM_CONTAINS(error_of([&] { train(project, real_, {}); }), "no room to keep the result");
        QCOMPARE(list_charges(with_room).size(), 1UZ);
    }

    void the_report_lists_exports_is_private_and_says_whether_rehearsals_came_first() {
        Project project(test::make_two_hospitals(*scratch_, "study.fcm"));
        const auto first = train(project, real_, {}).key;
        export_notes(project, {.file = scratch_->path("out.csv"), .level = 2, .includes_unapproved = true});
        write_report(project, {}, scratch_->path("board.pdf"));
        std::filesystem::permissions(scratch_->path("board.pdf"), std::filesystem::perms::all);
        write_report(project, {}, scratch_->path("board.pdf"));
        QCOMPARE(QFile::permissions(scratch_->path("board.pdf")) & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
        const auto html_of = [&](std::int64_t run) {
            return report_html(build_report(project, {.subject = {.run = run}}));
        };
        const auto html = html_of(first);
        FCM_CONTAINS(html, "<td>2</td>\n<td>1,040</td>\n<td>1,040</td>");
        FCM_CONTAINS(html, "a factor of 148");
        FCM_CONTAINS(html, "No rehearsal came first");
        QVERIFY(!html.contains("almost as likely"));
        // The internal report itself rehearses.
        const auto second = html_of(train(project, real_, {}).key);
        FCM_CONTAINS(second, "Rehearsals came first");
        FCM_CONTAINS(second, "together with this one, let that attacker recognise at most 23%");
    }
};

const bool safe_defaults_are_registered = test::register_test<SafeDefaultsTest>();

} // namespace fcm

#include "safe_defaults_test.moc"
