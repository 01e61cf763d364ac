#include "core/base/files.h"
#include "core/base/text.h"
#include "core/federation/cohort_data.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/train.h"
#include "core/workflows/trials/candidates.h"
#include "core/workspace/confirmations.h"
#include "core/workspace/runs.h"
#include "tests/support/clinic.h"
#include "tests/support/opt_out.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

using test::error_of;
using test::opt_out;

class OnePatientTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;
    std::filesystem::path path_;

    ImportRecord add(const std::string& bytes, const std::string& name = "notes.csv", const std::string& labels = {}) {
        return import_notes(path_, {.paths = {scratch_->write(name, bytes)},
                                    .labels_file = labels.empty() ? "" : scratch_->write("labels.csv", labels)});
    }

    Project imported(const std::string& csv) {
        add(csv);
        return Project(path_);
    }

    /// One field of each exported note.
    std::vector<std::string> exported(Project& project, const char* field) {
        export_notes(project, {.file = scratch_->path("out.jsonl"), .includes_unapproved = true, .shifts_dates = true});
        std::vector<std::string> values;
        for (const auto& line : split_list(read_file(scratch_->path("out.jsonl")), '\n')) {
            values.push_back(nlohmann::json::parse(line).value(field, ""));
        }
        return values;
    }

    static std::string message(const char* event, const char* control, const char* segments) {
        return fmt::format("MSH|^~\\&||North|||||{}|{}\rPID|||17^^^NF\r{}", event, control, segments);
    }

private Q_SLOTS:
    void init() { path_ = scratch_.emplace().path("study.fcm"); }

    void any_id_opts_the_whole_patient_out() {
        Project project =
            imported("patient_id,nhs_number,text\n1,943 476 5919,Has gout.\n1,,Has asthma.\n2,,Has acne.\n");
        const auto report = opt_out(project, {"9434765919", "55"});
        QCOMPARE(report.notes, 2);
        QCOMPARE(report.unmatched_rows, std::vector{2UZ});
        add("patient_id,text\n001,Has eczema.\n");
        QCOMPARE(exported(project, "id").size(), 1UZ);
        QCOMPARE(count_patients(project.workspace()).patients, 1);

        // The link between the two ids outlasts the import that gave it.
        erase_import(project, 1);
        QCOMPARE(project.load(4).status, NoteStatus::opted_out);
        QCOMPARE(opt_out(project, {"943-476-5919"}, Consent::opted_in).notes, 0);
    }

    void a_letter_is_opted_out_by_the_id_in_its_text_or_name() {
        add("Patient: Ida Moss, MRN: 7731904. Has gout.", "a.txt");
        add("Has asthma.", "MRN7731905_letter.txt");
        add("Has acne, and takes 7731 units.", "c.txt");
        Project project(path_);
        const auto report = opt_out(project, {"07731904", "7731905", "7731"});
        QCOMPARE(report.notes, 2);
        QCOMPARE(report.unmatched_rows, std::vector{3UZ});
    }

    void an_opt_out_reaches_letters_and_outlasts_erasure_under_every_id() {
        add("Hospital No: 7731904. Has gout.", "a.txt");
        Project project(path_);
        opt_out(project, {"943 476 5919"});
        add("mrn,nhs number,text\n7731904,9434765919,Has asthma.\n5,,Is well.\n");
        QCOMPARE(count_patients(project.workspace()).notes, 1);
        erase_patient(project, patient_of_note(project.workspace(), 1));
        erase_patient(project, find_patient(project.workspace(), "7731904", ""));
        QVERIFY(!read_file(path_).contains("7731904"));
        FCM_CONTAINS(test::error_of([&] { find_patient(project.workspace(), "7731904", ""); }), "No patient");
        add("mrn,text\n7731904,Has eczema.\n");
        QCOMPARE(exported(project, "text"), std::vector<std::string>{"Is well."});
        QCOMPARE(find_patient(project.workspace(), "9434765919", "").notes.size(), 1UZ);
    }

    void any_column_of_a_list_opts_out() {
        const auto list = scratch_->write("list.csv", "mrn,consent,opted_out\n1,Y,Y\n2,N,N\n3,Y,N\n");
        QCOMPARE(read_patient_list(list, {}).patients.size(), 2UZ);
        FCM_CONTAINS(test::error_of([&] { read_patient_list(scratch_->write("list.json", "{}"), {}); }),
                     "add a header");
    }

    void a_merge_may_come_by_itself() {
        Project project = imported("mrn,hospital,text\n7731905,North,Has gout.\n8800123,North,Has acne.\n");
        const auto merge =
            add("MSH|^~\\&||NORTH|||20240501||ADT^A40\rPID|1||8800123^^^NF^MR\rMRG|7731905^^^NF^MR", "a.hl7");
        QCOMPARE(count_patients(project.workspace()).patients, 1);
        erase_import(project, merge.key);
        QCOMPARE(count_patients(project.workspace()).patients, 2);
    }

    void a_correction_takes_out_its_own_test_in_any_order() {
        const auto result = [&](const char* day, const char* test, const char* status, const char* text) {
            add(fmt::format("MSH|^~\\&||N|||202404{0}||ORU^R01\rPID|1||7\rOBR|1||A1|{1}{2}{3}\rOBX|1|TX|||{4}", day,
                            test, std::string(21, '|'), status, text),
                "a.hl7");
        };
        result("01", "CT", "F", "Is clear.");
        result("03", "CXR", "C", "Is right.");
        result("02", "CXR", "F", "Is wrong.");
        Project project(path_);
        QCOMPARE(exported(project, "text") | std::ranges::to<std::set>(),
                 (std::set<std::string>{"Is clear.", "Is right."}));
    }

    void a_zero_corrects_an_earlier_label() {
        const std::string notes = "patient_id,text\n1,Has gout.\n2,Has acne.\n";
        add(notes, "notes.csv", "patient_id,died\n1,1\n2,1\n");
        add(notes, "notes.csv", "patient_id,died\n1,0\n2,1\n2,0\n");
        Workspace workspace(path_);
        QVERIFY(load_note(workspace, 1, 0).note.labels.empty());
        QCOMPARE(load_note(workspace, 2, 0).note.labels, std::vector<std::string>{"died"});
    }

    void erasure_tells_of_letters_that_mention_the_patient() {
        add("Patient: Ida Moss, MRN: 7731904. Has gout.", "a.txt");
        add("MRN: 7731905. Has acne.", "b.txt");
        Project project = imported("patient_id,text\n07731904,Has asthma.\n");
        const Erasure erased = erase_patient(project, find_patient(project.workspace(), "7731904", ""));
        QCOMPARE(erased.notes, 1);
        QCOMPARE(erased.mentions_left, 1);
    }

    void spellings_share_a_pseudonym_a_date_shift_and_one_place_in_k() {
        Project project = imported("patient_id,date,text\n0731,2024-03-05,Has acromegaly.\n");
        const auto before = exported(project, "patient_id").at(0);
        add("patient_id,date,text\n731,2024-03-05,Acromegaly is stable.\n00-731,2024-03-05,Acromegaly is worse.\n");
        QCOMPARE(exported(project, "patient_id"), std::vector(3, before));
        QCOMPARE((exported(project, "date") | std::ranges::to<std::set>()).size(), 1UZ);
        QCOMPARE(measure_risk(project, {}).patients, 1UZ);
        erase_import(project, 1);
        QCOMPARE(exported(project, "patient_id"), std::vector(2, before));
    }

    void a_word_for_no_id_is_nobody() {
        Project project = imported("note_id,patient_id,text\na,unknown,Has gout.\nb,Unknown,Has "
                                   "asthma.\n17,unknown,Has acne.\nd,17,Has eczema.\n");
        QCOMPARE(count_patients(project.workspace()).patients, 4);
        QCOMPARE(std::ranges::count(exported(project, "patient_id"), ""), 3);
        FCM_CONTAINS(error_of([&] { find_patient(project.workspace(), "unknown", ""); }), "No patient has that id");
        QCOMPARE(find_patient(project.workspace(), "17", "").notes, std::vector<NoteKey>{4});
    }

    void one_person_at_two_hospitals_is_screened_erased_and_protected_once() {
        Project project = imported("mrn,hospital,ssn,labels,text\n1,North,523-11-7000,A,Has "
                                   "asthma.\n9,South,523117000,A,Has gout.\n1,South,,,Has asthma.\n");
        Workspace& workspace = project.workspace();
        QCOMPARE(count_patients(workspace).patients, 2);
        const auto trial =
            read_trials("Inclusion Criteria:\n- Asthma\nExclusion Criteria:\n- Gout", "T", project.vocabulary()).at(0);
        const auto screening = screen_workspace(project, trial);
        QCOMPARE(screening.patients.size(), 2UZ);
        QCOMPARE(screening.count(Prospect::ruled_out), 1);
        const auto shares = [&] {
            const Cohort cohort = build_cohort(project, {}, {});
            return cohort.data().patients | std::views::transform(&CohortPatient::share) |
                   std::ranges::to<std::multiset>();
        };
        QVERIFY(shares() == std::multiset({0.25, 0.25, 0.5}));
        confirm_shared_ids(workspace, SharedIds::other_people);
        QVERIFY(shares() == std::multiset({0.5, 0.5, 1.0}));
        QCOMPARE(erase_patient(project, find_patient(workspace, "9", "")).notes, 2);
    }

    void labels_need_one_patient_for_each_row() {
        const std::string notes = "patient_id,hospital,text\n17,North,Has gout.\n17,South,Has acne.\n";
        FCM_CONTAINS(error_of([&] { add(notes, "notes.csv", "patient_id,sepsis\n17,1\n"); }),
                     "row 1: its id is in use at two hospitals");
        QVERIFY(!std::filesystem::exists(path_));
        QCOMPARE(add(notes, "notes.csv", "patient_id,hospital,sepsis\n017,south,1\n18,South,1\n").unmatched_rows, 1);
        Project project(path_);
        QVERIFY(project.load(1).note.labels.empty() &&
                project.load(2).note.labels == std::vector<std::string>{"sepsis"});
    }

    void an_unknown_outcome_is_not_a_negative_one() {
        std::string notes = "patient_id,text\n";
        std::string outcomes = "patient_id,sepsis\n";
        for (int patient = 0; patient < 800; ++patient) {
            notes += fmt::format("{},Has {}.\n", patient, patient % 2 == 0 ? "pneumonia" : "gout");
            const std::array values{patient % 2 == 0 ? "1" : "0", "NA", ""};
            outcomes += patient < 600 ? fmt::format("{},{}\n", patient, values.at(patient / 200)) : "";
        }
        add(notes, "notes.csv", outcomes);
        Project project(path_);
        const auto run = train(project, {.privacy = Mechanism::none}, {}).result;
        QCOMPARE(run.scores().macro->value, 1.0);
        float highest = 0;
        predict_workspace(model_of(project.workspace(), run), project,
                          [&](const Prediction& prediction) { highest = std::max(highest, prediction.scores.at(0)); });
        QVERIFY2(highest > 0.7, std::to_string(highest).c_str()); // A quarter, if they counted

        attach_labels(project.workspace(), scratch_->write("later.csv", "patient_id,sepsis\n700,0\n701,1\n"), {}, "");
        QVERIFY(project.load(2).note.unknown_labels.empty() && project.load(701).note.unknown_labels.empty());
        QCOMPARE(project.load(703).note.unknown_labels.size(), 1UZ);
    }

    void erasing_an_import_is_as_thorough_as_erasing_a_patient() {
        Project project = imported(test::clinic_csv(300));
        const auto wrong = add("patient_id,text\nzx81qq,Vexillologist with angina.\n").key;
        train(project, {.steps = 2}, {});
        QCOMPARE(erase_import(project, wrong).rehearsals, 1);
        QVERIFY(list_runs(project.workspace()).empty());
        QVERIFY(!lower_case(read_file(path_)).contains("zx81qq") &&
                !lower_case(read_file(path_)).contains("vexillolog"));
    }

    void a_later_import_withdraws_a_note_for_good() {
        const auto original = message("MDM^T02", "1", "TXA||||||||||||D1\rOBX||TX|||Melanoma.\r") +
                              message("ORU^R01", "2", "OBR|||A1\rOBX||TX|||Gout.\r");
        const auto correction = message("ORU^R01", "3", "OBR|||A1||||||||||||||||||||||C\rOBX||TX|||Acne.\r");
        add(original, "1.hl7");
        QCOMPARE(add(message("MDM^T11", "4", "TXA||||||||||||D1\r"), "2.hl7").withdrawn, 1);
        QCOMPARE(add(correction, "3.hl7").withdrawn, 1);
        QCOMPARE(add(original + correction, "4.hl7").added, 0);
        Project project(path_);
        QCOMPARE(count_notes(project.workspace()), 1);
        QCOMPARE(project.load(3).note.text, "Acne.");
        QVERIFY(find_notes(project.workspace(), {.search = "melanoma"}, 0, -1).empty());
    }

    void only_a_reviewer_releases_a_restricted_note() {
        Project project = imported("note_id,text,restricted\na,Has gout.,no\nb,Has acne.,no\n");
        Review review(project);
        review.apply(review.approve(review.load(2), 1));
        QCOMPARE(add("note_id,text,restricted\nb,Has acne.,yes\n").restricted, 1);
        QCOMPARE(exported(project, "id").size(), 1UZ);
        review.apply(review.approve(review.load(2), 1));
        QVERIFY(!exported(project, "text").at(1).contains("WITHHELD"));
    }

    void syntheas_bundles_are_thirty_people() {
        const auto bundles = test::outside_data("corpora/synthea/fhir-r4-bundles.tar.gz");
        if (bundles.empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set");
        }
        import_notes(path_, {.paths = {bundles}});
        Workspace workspace(path_);
        QCOMPARE(count_patients(workspace).patients, 30);
    }
};

const bool registered = test::register_test<OnePatientTest>();

} // namespace fcm

#include "one_patient_test.moc"
