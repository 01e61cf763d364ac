#include "core/base/files.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "core/workflows/report/report.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/officer.h"
#include "tests/support/test_main.h"
#include "tests/support/two_hospitals.h"

namespace fcm {
namespace {

using test::error_of;
using Json = nlohmann::ordered_json;

double spent(Project& project) { return list_accounts(project.workspace()).front().spent().epsilon; }

Json without_time(Json report) {
    report.erase("created");
    return report;
}

} // namespace

class PrivacyDeskTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;
    std::optional<Project> project_;
    const Study real_{.name = "<i>Hearts</i>", .epsilon = 4, .steps = 4, .real = true};

private Q_SLOTS:
    void init() {
        project_.reset();
        project_.emplace(test::make_two_hospitals(scratch_.emplace(), "study.fcm"));
    }

    void the_attack_bound_is_close_above_the_best_attack() {
        for (const double epsilon : {0.5, 1.0, 3.0, 5.0, 8.0}) {
            const Study study{.labels = {"Heart"}, .epsilon = epsilon};
            const auto [plan, charge, sentence, attack] = explain_guarantee(study, 2);
            // With every patient in every step, the releases are one Gaussian shifted by this much.
            double squared = 0;
            for (const Release& release : plan.releases) {
                squared += release.from == Patients::held_out
                               ? 0
                               : static_cast<double>(release.count) / std::pow(release.noise, 2);
            }
            const double shift = std::sqrt(squared);
            const double best = 0.5 * std::erfc((2.3263478740 - shift) / std::numbers::sqrt2);
            const double bound = std::ranges::find(attack, 0.01, &AttackPoint::false_alarm_rate)->recall;
            QVERIFY2(bound >= best * (1 - 1e-9) && bound < 1.001 * best,
                     fmt::format("{} against {}", bound, best).c_str());
            FCM_CONTAINS(sentence, percent_at_most(bound));
        }
        QCOMPARE(explain_guarantee({.privacy = Mechanism::none}, 2).attack.at(1).recall, 1.0);
    }

    void a_mistyped_label_spends_nothing_unless_it_is_meant() {
        Study study = real_;
        study.labels = {"Heart", "Lnug"};
        FCM_CONTAINS(error_of([&] { train(*project_, study, {}); }), "No note has the label \"Lnug\"");
        QCOMPARE(spent(*project_), 0.0);
        QVERIFY(train(*project_, study, {.allows_absent_labels = true}).result.labels == study.labels);
    }

    void real_runs_spend_until_refused() {
        train(*project_, {.steps = 4}, {});
        QCOMPARE(spent(*project_), 0.0);
        const auto planned = [&](double epsilon) {
            return plan_study(project_->workspace(), summarise_cohort(project_->workspace()),
                              {.labels = {"Heart"}, .epsilon = epsilon});
        };
        const Study study{.labels = {"Heart"}, .steps = 4, .real = true};
        FCM_CONTAINS(describe(planned(5).hospitals), "at most 12%. Studies like it that the budget has room for: 3.");
        train(*project_, study, {});
        FCM_CONTAINS(planned(5).guarantee.sentence, "at most 12%");
        FCM_CONTAINS(describe(planned(5).hospitals), "at most 23%. Studies like it that the budget has room for: 2.");

        // It is charged before its first event. If it stops there, it has released nothing.
        const double before = spent(*project_);
        const RunObserver stop{.started = [&](const RunResult&) {
            if (spent(*project_) > before) {
                throw Cancelled();
            }
        }};
        QCOMPARE(error_of([&] { train(*project_, study, {.options = {.observer = stop}}); }), "Cancelled.");
        QCOMPARE(spent(*project_), before);

        train(*project_, study, {});
        train(*project_, study, {});
        const auto plan = planned(5);
        FCM_CONTAINS(plan.hospitals.at(0).refusal, "North has room for a study of ε = 4.");
        FCM_CONTAINS(error_of([&] { train(*project_, study, {}); }), plan.hospitals.at(0).refusal);
        QCOMPARE(list_events(project_->workspace(), -1, "release").size(), 4UZ);
    }

    void previews_and_exports_obey_the_policy() {
        const auto exported = [&] {
            export_notes(*project_, {.file = scratch_->path("out.csv"), .level = 0, .includes_unapproved = true});
            return read_file(scratch_->path("out.csv"));
        };
        constexpr NoteKey rare = 8;
        constexpr NoteKey common = 2;
        for (const NoteKey key : {rare, common}) {
            Review review(*project_);
            review.apply(review.approve(review.load(key), 0));
        }
        QVERIFY(exported().contains("acromegaly") && exported().contains("schizophrenia"));
        QCOMPARE(measure_risk(*project_, {.known_facts = 1}).levels[0].riskiest.at(0).key, rare);

        FCM_CONTAINS(error_of([&] { save_policy(*project_, {.k = 0}); }), "k must be");
        FCM_CONTAINS(error_of([&] { save_policy(*project_, {.lowest_levels = {0, 4}}); }), "mental_health");
        const MaskingPolicy policy{.k = 5, .lowest_levels = {0, 2}};
        save_policy(*project_, policy);
        QVERIFY(load_policy(project_->workspace()) == policy);
        const auto text = exported();
        QVERIFY(!text.contains("acromegaly") && !text.contains("schizophrenia") && text.contains("asthma"));
        QVERIFY(project_->load(rare).status == NoteStatus::to_review &&
                project_->load(common).status == NoteStatus::approved);
        const auto riskiest = measure_risk(*project_, {.known_facts = 1}).levels[0].riskiest;
        QCOMPARE(riskiest.size(), 1UZ);
        QCOMPARE(riskiest.at(0).facts.at(0).wording, "label lonely label");
        QCOMPARE(list_events(project_->workspace(), -1, "policy").size(), 1UZ);

        std::string more = "patient_id,text\n";
        for (int patient = 0; patient < 4; ++patient) {
            more += fmt::format("new-{},The patient has a history of acromegaly.\n", patient);
        }
        const auto added = import_notes(project_->workspace().path(), {.paths = {scratch_->write("more.csv", more)}});
        QVERIFY(exported().contains("acromegaly"));
        erase_import(*project_, added.key);
        const Review review(*project_);
        QVERIFY(!review.masked(review.load(rare), 0).contains("acromegaly"));
    }

    void sweeps_and_audits_spend_nothing() {
        const auto points = sweep_study(*project_, real_, {1, 3}, {.epsilons = {1, 8}});
        QCOMPARE(points.size(), 4UZ);
        FCM_CONTAINS(recommend(points, 0.9), "ε = 1 at level 1");
        FCM_CONTAINS(error_of([&] { sweep_study(*project_, real_, {4}, {}); }), "levels");
        FCM_CONTAINS(error_of([&] { sweep_study(*project_, real_, {1}, {.epsilons = {-1}}); }), "epsilon");
        FCM_CONTAINS(describe(audit_study(*project_, real_, {.canaries = 200})), "against a claimed 4");
        QCOMPARE(spent(*project_), 0.0);
    }

    void the_shareable_report_owes_nothing_to_exact_figures() {
        const auto real = train(*project_, real_, {});
        const auto rehearsal = train(*project_, {.steps = 4}, {});
        const auto internal = build_report(*project_, {.subject = {.run = real.key}});
        const auto shareable = build_report(*project_, {.edition = Edition::shareable});
        QVERIFY(shareable["real_run"]["run"] == real.key);
        for (const auto* exact : {">613<", ">427<", "1,040", "onely label", "female"}) {
            FCM_CONTAINS(report_html(internal), exact);
            QVERIFY2(!report_html(shareable).contains(exact), exact);
        }
        for (const auto* words : {"acromegaly", "patient-7", "note-7"}) {
            QVERIFY2(!internal.dump().contains(words), words);
        }
        FCM_CONTAINS(error_of([&] {
                         build_report(*project_, {.edition = Edition::shareable, .subject = {.run = rehearsal.key}});
                     }),
                     "rehearsal");
        FCM_CONTAINS(error_of([&] { build_report(*project_, {.edition = Edition::shareable, .with_audit = true}); }),
                     "audit");

        // Whatever happens to the notes after the run, not a byte of it changes.
        import_notes(
            project_->workspace().path(),
            {.paths = {scratch_->write("more.csv", "labels,text\nNew,The patient has gout.\n")}, .hospital = "North"});
        export_notes(*project_, {.file = scratch_->path("out.csv"), .includes_unapproved = true});
        QCOMPARE(without_time(build_report(*project_, {.edition = Edition::shareable})).dump(),
                 without_time(shareable).dump());
    }

    void a_run_without_privacy_shares_no_figure() {
        set_first_passphrase(project_->workspace(), "correct horse");
        Officer(project_->workspace(), "correct horse").approve("", Exception::no_privacy, Approval::once);
        train(*project_, {.privacy = Mechanism::none, .steps = 4, .real = true}, {});
        const auto report = build_report(*project_, {.edition = Edition::shareable});
        QVERIFY(!report["real_run"].contains("utility") && !report["real_run"]["transfers"][0].contains("patients"));
        FCM_CONTAINS(report_html(report), "∞");
    }

    void reports_are_written_and_keep_text_as_text() {
        const ReportRequest request{.subject = {.study = real_}};
        const auto html = report_html(build_report(*project_, request));
        FCM_CONTAINS(html, "&lt;b&gt;South&lt;/b&gt; &amp; Co");
        QVERIFY(!html.contains("<b>") && !html.contains("<i>"));
        write_report(*project_, request, scratch_->path("board.PDF"));
        const auto pdf = read_file(scratch_->path("board.PDF"));
        QVERIFY(pdf.starts_with("%PDF") && pdf.contains("/Font") && pdf.contains("%%EOF"));
        FCM_CONTAINS(error_of([&] { write_report(*project_, request, scratch_->path("board.doc")); }), ".pdf or .json");
        QVERIFY(!error_of([&] {
                     write_report(*project_, {.edition = Edition::shareable}, scratch_->path("no/folder.json"));
                 }).empty());
        QCOMPARE(list_events(project_->workspace(), -1, "report").size(), 1UZ);
        QCOMPARE(spent(*project_), 0.0);
    }
};

const bool registered = test::register_test<PrivacyDeskTest>();

} // namespace fcm

#include "privacy_desk_test.moc"
