#include "core/workflows/charts/timeline.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/importing/side_lists.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "core/workspace/audit_log.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

class RolesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const std::filesystem::path path_ = scratch_.path("study.fcm");

    /// Everyone's passphrase is made from their name.
    static std::string passphrase_of(std::string_view name) { return fmt::format("{} knows this", name); }

    Project as(std::string_view name) {
        sign_in(path_, passphrase_of(name));
        return Project(path_);
    }

private Q_SLOTS:
    void initTestCase() {
        import_notes(path_, {.paths = {scratch_.write("clinic.csv", clinic_csv(300))},
                             .people = FirstPeople{"Office", passphrase_of("Office")}});
        Project project(path_);
        Officer officer(project.workspace(), passphrase_of("Office"));
        add_person(officer, "Ward", StaffRole::reviewer, passphrase_of("Ward"));
        add_person(officer, "Lab", StaffRole::researcher, passphrase_of("Lab"));
        save_policy(project, {.k = 2});
    }

    void a_reviewer_reads_and_a_researcher_trains_and_the_log_says_who() {
        Project ward = as("Ward");
        Review review(ward);
        review.apply(review.approve(review.load(1), 1));
        std::ignore = timeline_of(ward, {.notes = {2}});
        export_notes(ward, {.file = scratch_.path("masked.csv"), .level = 1});
        for (const auto* event : {"approval", "read", "export"}) {
            QCOMPARE(list_events(ward.workspace(), 1, event).at(0).user, "Ward");
        }
        FCM_CONTAINS(list_events(ward.workspace(), 1, "read").at(0).details, R"("notes":[2])");
        FCM_CONTAINS(error_of([&] { train(ward, {.steps = 2}, {}); }), "Ward is a reviewer");

        Project lab = as("Lab");
        QVERIFY(train(lab, {.steps = 2}, {}).result.is_finished);
        FCM_CONTAINS(error_of([&] { std::ignore = timeline_of(lab, {.notes = {2}}); }), "Lab is a researcher");
        Review unseen(lab);
        FCM_CONTAINS(error_of([&] { unseen.apply(unseen.approve(unseen.load(2), 1)); }), "Lab is a researcher");
    }

    void a_researcher_is_shown_no_patient() {
        Project ward = as("Ward");
        import_notes(path_, {.paths = {scratch_.write(
                                 "rare.csv", "patient_id,age,sex,text\nR1,19,F,Has acromegaly and sarcoidosis.\n")}});
        QVERIFY(!measure_risk(ward, {}).levels.front().riskiest.empty());
        QCOMPARE(list_imports(ward.workspace()).at(0).source, "clinic.csv");
        const ExportRequest everything{.file = scratch_.path("all.csv"), .level = 1, .includes_unapproved = true};
        FCM_CONTAINS(error_of([&] { export_notes(ward, everything); }), "This needs the privacy officer");

        Project lab = as("Lab");
        QVERIFY(measure_risk(lab, {}).levels.front().riskiest.empty());
        QCOMPARE(list_imports(lab.workspace()).at(0).source, "Import 1");
        FCM_CONTAINS(error_of([&] { export_notes(lab, {.file = everything.file, .level = 1}); }),
                     "Lab is a researcher");
        FCM_CONTAINS(error_of([&] { erase_import(lab, 1); }), "Lab is a researcher");
    }

    void a_change_of_role_reaches_an_open_workspace() {
        Project ward = as("Ward");
        Project office = as("Office");
        Officer officer(office.workspace(), passphrase_of("Office"));
        change_role(officer, "Ward", StaffRole::researcher);
        FCM_CONTAINS(error_of([&] { std::ignore = timeline_of(ward, {.notes = {2}}); }), "Your role has changed");
        change_role(officer, "Ward", StaffRole::reviewer);
    }

    void whatever_loosens_privacy_needs_an_officer() {
        Project lab = as("Lab");
        Workspace& workspace = lab.workspace();
        const auto listed = read_patient_list(scratch_.write("out.txt", "PT00003\n"), {});
        change_opt_outs(lab, listed, Consent::opted_out);
        save_policy(lab, {.k = 3});
        const std::vector<std::function<void()>> acts{
            [&] { export_model(workspace, {}, scratch_.path("rehearsed.safetensors")); },

            [&] { change_opt_outs(lab, listed, Consent::opted_in); },
            [&] { save_policy(lab, {.k = 2}); },
            [&] { save_policy(lab, {.k = 3, .sensitive_by_category = false}); },
            [&] { confirm_a_patient_each(workspace, Records::notes); },
            [&] { confirm_names(workspace); },
            [&] { confirm_shared_ids(workspace, SharedIds::other_people); }};
        for (const auto& act : acts) {
            prompts() = {};
            FCM_CONTAINS(error_of(act), "This needs the privacy officer");
            prompts().of_officer = [] { return passphrase_of("Lab"); };
            FCM_CONTAINS(error_of(act), "not the privacy officer's passphrase");
        }
        QVERIFY(load_policy(workspace) == MaskingPolicy{.k = 3});
        prompts().of_officer = [] { return passphrase_of("Office"); };
        for (const auto& act : acts) {
            QCOMPARE(error_of(act), "");
        }
        prompts() = {};
        const auto signed_for = list_events(workspace, -1, "countersigned");
        QVERIFY(signed_for.size() == acts.size() && signed_for.front().user == "Lab");
        FCM_CONTAINS(signed_for.front().details, R"("officer":"Office")");
    }

    void people_come_and_go_but_an_officer_stays() {
        Project project = as("Office");
        Officer officer(project.workspace(), passphrase_of("Office"));
        FCM_CONTAINS(error_of([&] { add_person(officer, "Twin", StaffRole::officer, passphrase_of("Ward")); }),
                     "Choose another");
        FCM_CONTAINS(error_of([&] { add_person(officer, " ward ", StaffRole::officer, "long enough"); }), "already");
        FCM_CONTAINS(error_of([&] { add_person(officer, "Brief", StaffRole::officer, "short"); }), "at least 8");
        FCM_CONTAINS(error_of([&] { change_role(officer, "Office", StaffRole::reviewer); }), "needs an officer");

        const KeySlots before = KeySlots::of(path_).value();
        change_passphrase(project.workspace(), passphrase_of("Ward"), "another of Ward's");
        QVERIFY(!owner_of(path_, passphrase_of("Ward")) && owner_of(path_, "another of Ward's"));
        const std::string first_code = renew_recovery_code(officer);
        const std::string code = renew_recovery_code(officer);
        QVERIFY(!owner_of(path_, first_code));
        Officer recovering(project.workspace(), code);
        reset_passphrase(recovering, "office", "chosen afresh");
        QVERIFY(!owner_of(path_, passphrase_of("Office")) && owner_of(path_, "chosen afresh"));

        sign_in(path_, passphrase_of("Lab"));
        remove_person(officer, "Lab");
        FCM_CONTAINS(error_of([&] { Workspace{path_}; }), "no longer one of");
        QVERIFY(!KeySlots::of(path_)->open(passphrase_of("Lab")));
        before.write_to(path_); // As from an old backup
        QVERIFY(!owner_of(path_, passphrase_of("Lab")));
    }
};

static const bool registered = register_test<RolesTest>();

#include "roles_test.moc"
