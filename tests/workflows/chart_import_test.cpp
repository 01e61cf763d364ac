#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/masking/masking.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/charts/timeline.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/mask_files.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/trials/candidates.h"
#include "core/workflows/trials/export_candidates.h"
#include "core/workflows/trials/screen_files.h"
#include "core/workspace/charts.h"
#include "tests/support/opt_out.h"
#include "tests/support/scratch.h"
#include "tests/support/table_of.h"
#include "tests/support/test_main.h"

namespace fcm {

using test::counts_of;

class ChartImportTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;

    [[nodiscard]] std::filesystem::path workspace() const { return scratch_->path("w.fcm"); }

    ImportRecord add(std::string_view name, std::string_view text) {
        return import_notes(workspace(), {.paths = {scratch_->write(name, text)}});
    }

    ImportRecord add_samples(const std::string& folder) {
        return import_notes(workspace(), {.paths = {test::source_file("tests/workflows/charts/" + folder)}});
    }

    std::string refusal_of(std::string_view name, std::string_view text) try {
        add(name, text);
        return "It was taken.";
    } catch (const Error& error) {
        return error.what();
    }

    static Trial diabetes_trial(const Vocabulary& vocabulary) {
        return read_trials("Inclusion Criteria:\n- Type 2 diabetes\nExclusion Criteria:\n- Potassium of 4.9 mmol/L or "
                           "higher\n- Gout",
                           "T2", vocabulary)
            .front();
    }

    static std::string result_message(std::string_view time, std::string_view value, std::string_view status) {
        return fmt::format("MSH|^~\\&|LAB|North|||{0}||ORU^R01|{0}|P|2.5\rPID|1||77||Quennell^Orla||19600304|F\r"
                           "OBR|1||F1|BMP|||202405020800\rOBX|1|NM|2823-3^Potassium^LN||{1}|mmol/L|||||{2}\r",
                           time, value, status);
    }

private Q_SLOTS:
    void init() { scratch_.emplace(); }

    void every_format_gives_the_same_chart_data() {
        QTest::addColumn<QString>("folder");
        for (const char* folder : {"fhir", "omop", "synthea", "cda", "plain"}) {
            QTest::newRow(folder) << folder;
        }
    }

    void every_format_gives_the_same_chart() {
        QFETCH(const QString, folder);
        QVERIFY(add_samples(folder.toStdString()).facts >= 12);
        QCOMPARE(counts_of(workspace(), {R"(has "diabetes mellitus")", "died", "is female"}), "2/0 1/0 1/0");
        QCOMPARE(counts_of(workspace(),
                           {"age = 64", "potassium >= 4.9", R"(has now "biguanide")", R"(had "appendectomy")",
                            R"(allergic to "penicillin")", "had admission", R"(had "pneumonia" at least 5 years ago)",
                            R"(had "pneumonia" after "appendectomy")",
                            R"(has "type 2 diabetes mellitus" for at least 8 years)"},
                           {"is alive"}),
                 "1/0 1/0 1/0 1/0 1/0 1/0 1/0 1/0 1/0");
        QCOMPARE(counts_of(workspace(), {R"(has "gout")", R"(has "depression")", R"(had "penicillin")",
                                         R"(had "pneumonia" within 1 year)"}),
                 "0/0 0/0 0/0 0/0");
        QCOMPARE(add_samples(folder.toStdString()).facts, 0);
        QVERIFY(!read_file(workspace()).contains("Hollowmere"));

        const Annotator annotator = make_annotator({});
        const auto screened = screen_files(
            diabetes_trial(annotator.vocabulary()),
            {.paths = {test::source_file("tests/workflows/charts/" + folder.toStdString())}}, annotator, {});
        QCOMPARE(screened.patients.size(), 2U);
        for (const auto& patient : screened.patients) {
            QVERIFY(patient.result.prospect == Prospect::ruled_out);
            QVERIFY(patient.result.summary.is_deceased != (patient.result.criteria[1].finding == Finding::met));
        }
    }

    void files_as_systems_export_them_give_the_right_counts() {
        const auto parts = [](std::string_view text, std::string_view mark) {
            return text | std::views::split(mark) | std::ranges::to<std::vector<std::string>>();
        };
        std::string faults;
        for_each_line(read_file(test::source_file("tests/workflows/chart_files.tsv")), TableHeader::present,
                      [&](const TableLine& line) {
                          scratch_.emplace();
                          for (const auto& import : parts(line[0], " > ")) {
                              ImportRequest request;
                              for (auto file : parts(import, " & ")) {
                                  std::ranges::replace(file, '|', '\n');
                                  request.paths.push_back(
                                      scratch_->write(file.substr(0, file.find('=')), file.substr(file.find('=') + 1)));
                              }
                              import_notes(workspace(), request);
                          }
                          if (const auto counts = counts_of(workspace(), {std::string(line[1])}); counts != line[2]) {
                              faults += fmt::format("\n{} is {} in {}", line[1], counts, line[0].substr(0, 60));
                          }
                      });
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void every_worded_code_links() {
        std::string csv = "patient_id,icd10\n";
        for_each_line(read_file(":/chart/code_words.tsv"), TableHeader::present,
                      [&](const TableLine& line) { csv += fmt::format("1,{}\n", line[0]); });
        add("diagnoses.csv", csv);
        Project project(workspace());
        std::string unlinked;
        for (const CodeUse& use : list_code_uses(project)) {
            unlinked += use.unlinked > 0 ? use.code.codes + ' ' : "";
        }
        QCOMPARE(unlinked, "");
    }

    void a_name_from_a_table_of_patients_is_masked_in_their_notes() {
        const auto shown = [&](NoteKey key) {
            Project project(workspace());
            const StoredNote stored = project.load(key);
            return mask_text(stored.note.text, stored.annotation.spans, project.vocabulary(), {.level = 0});
        };
        add("1.csv", "patient_id,text\n7,Will to call back.\n8,Will to call back today.\n");
        const auto names = add("patients.csv", "patient_id,first,last,dob\n7,Will,Young,1950-01-01\n");
        add("2.csv", "patient_id,text\n7,Young declined the inhaler.\n");
        QCOMPARE(shown(1) + shown(2) + shown(3),
                 "[NAME] to call back.Will to call back today.[NAME] declined the inhaler.");
        Project project(workspace());
        erase_import(project, names.key);
        QVERIFY(!read_file(workspace()).contains("Will Young"));
    }

    void so_is_it_in_files_whichever_comes_first() {
        const auto notes =
            scratch_->write("a.csv", "patient_id,text\n7,Will to call back.\n8,Will to call back today.\n");
        const auto names = scratch_->write("b.csv", "Patient ID;First;Last\n007;Will;Young\n");
        for (const auto& paths : {std::vector{notes, names}, {names, notes}, {notes.parent_path()}}) {
            std::string lines;
            annotate_files({.paths = paths, .write = [&](std::string_view line) { lines += line; }},
                           make_annotator({}, {}));
            const auto notes_read = split(trim(lines), '\n');
            QCOMPARE(notes_read.size(), 2UZ);
            QVERIFY(notes_read[0].contains("\"text\":\"Will\"") && !notes_read[1].contains("\"identifier\""));
        }
    }

    void an_erased_patient_s_name_goes_from_the_list_of_imports() {
        add("Orla_Quennell.csv", "patient_id,patient_name,diagnosis\n7,Orla Quennell,gout\n8,,asthma\n");
        add("Zqxjvmarker.csv", "patient_id,diagnosis\n7,eczema\n");
        Project project(workspace());
        erase_patient(project, find_patient(project.workspace(), "7", ""));
        QVERIFY(!read_file(workspace()).contains("Quennell") && !read_file(workspace()).contains("Zqxjvmarker"));
    }

    void a_later_message_corrects_or_withdraws_a_result() {
        add("1.hl7", result_message("202405020900", "5.6", "F"));
        QCOMPARE(counts_of(workspace(), {"potassium > 5"}), "1/0");
        add("2.hl7", result_message("202405021000", "4.6", "C"));
        QCOMPARE(counts_of(workspace(), {"potassium > 5", "potassium > 4"}), "0/0 1/0");
        add("3.hl7", result_message("202405021100", "4.6", "W"));
        QCOMPARE(counts_of(workspace(), {"potassium > 4"}), "0/1");
    }

    void a_later_export_ends_or_withdraws_a_condition() {
        constexpr auto header = "patient_id,date,diagnosis,status\n";
        add("1.csv",
            header + std::string("7,2020-01-01,asthma,active\n7,2020-01-01,gout,active\n7,2020-01-01,eczema,active\n"));
        add("2.csv", header + std::string("7,2020-01-01,asthma,resolved\n7,2020-01-01,gout,entered-in-error\n"
                                          "7,2020-01-01,eczema,active\n7,2020-01-01,eczema,entered-in-error\n"));
        QCOMPARE(counts_of(workspace(), {R"(has "asthma")", R"(had "asthma")", R"(had "gout")", R"(has "eczema")"}),
                 "0/0 1/0 0/0 1/0");
    }

    void says_what_did_not_link_and_never_guesses_a_unit() {
        const auto record = add(
            "labs.csv",
            "patient_id,date,test,value,unit\n1,2024-01-01,Creatinine,88,umol/L\n2,2024-01-01,Creatinine,1.1,furlongs\n"
            "3,2024-01-01,Urine creatinine,2,mg/dL\n4,2024-01-01,Zorblatt index,3,\n5,2024-01-01,BP,150/95,\n");
        QCOMPARE(record.facts_read, 6);
        QCOMPARE(counts_of(workspace(),
                           {"creatinine < 1.2 mg/dL", R"("Zorblatt index" > 2)", "diastolic blood pressure > 90"}),
                 "1/4 1/4 1/4");
        Project project(workspace());
        const auto uses = list_code_uses(project);
        QCOMPARE(std::ranges::fold_left(uses | std::views::transform(&CodeUse::unlinked), 0, std::plus()),
                 record.facts_unlinked);
        QVERIFY(std::ranges::find(uses, "furlongs", [](const CodeUse& use) { return use.code.unit; })->unlinked == 1);
    }

    void what_is_ambiguous_is_refused_with_its_cause() {
        FCM_CONTAINS(refusal_of("export.csv", "patient_id,date,code,description\n1,2024-01-01,7984,Penicillin\n"),
                     "what kind of fact");
        FCM_CONTAINS(refusal_of("labs.csv", "patient_id,date,test,value\n1,2024-01-01,Platelets,\"150,000\"\n"),
                     "thousands or decimals");
        FCM_CONTAINS(refusal_of("labs.csv", "patient_id,date,test,value\n1,03/04/2024,Sodium,140\n"),
                     "day or the month");
        FCM_CONTAINS(refusal_of("labs.csv", "patient_id,date,test,value\nunknown,2024-01-01,Sodium,140\n"), "row 1");
        QVERIFY(!std::filesystem::exists(workspace()));
    }

    void facts_without_a_hospital_join_the_patient_who_has_their_id() {
        add("notes.csv", "patient_id,hospital,text\n1,North,She has asthma.\n2,South,He has "
                         "asthma.\n3,North,Well.\n3,South,Well too.\n");
        add("diagnoses.csv", "patient_id,icd10\n2,M10.9\n");
        QCOMPARE(counts_of(workspace(), {R"(has "asthma" and has "gout")", R"(had code "M10")"}), "1/0 1/3");
        FCM_CONTAINS(refusal_of("diagnoses.csv", "patient_id,icd10\n3,M10.9\n"), "in use at several");
    }

    void an_opt_out_and_an_erasure_reach_a_patient_who_has_no_note() {
        add_samples("plain");
        const auto second = add("problems.csv", "patient_id,problem\np2,Lives at Zqxjvmarker\np1,asthma\n");
        Project project(workspace());
        test::opt_out(project, {"P2"});
        QCOMPARE(counts_of(workspace(), {"died"}), "0/0");
        QVERIFY_THROWS_EXCEPTION(Error, timeline_of(project, {{}, find_patient(project.workspace(), "p2", "").charts}));
        QCOMPARE(erase_import(project, second.key).facts, 2);
        QCOMPARE(counts_of(workspace(), {R"(has "asthma")", R"(has "metformin")"}), "0/0 1/0");
        QVERIFY(read_file(workspace()).contains("Quennell") && !read_file(workspace()).contains("Zqxjvmarker"));
        QVERIFY(erase_patient(project, find_patient(project.workspace(), "p1", "")).facts >= 10);
        QVERIFY(!read_file(workspace()).contains("Quennell") && !read_file(workspace()).contains("Metformin"));
    }

    void a_timeline_has_notes_codes_and_values_the_latest_first() {
        add_samples("plain");
        add("notes.csv", "patient_id,date,text\np1,2024-03-01,Feels well.\n");
        Project project(workspace());
        const Patient patient = find_patient(project.workspace(), "p1", "");
        const Timeline timeline = timeline_of(project, {patient.notes, patient.charts});
        QCOMPARE(timeline.name, "Orla Quennell");
        QCOMPARE(timeline.entries.at(0).text, "Potassium: 4.96 mmol/L");
        QCOMPARE(timeline.entries.at(1).text, "Feels well.");
        QCOMPARE(timeline.entries.at(2).value, 4.1);
        QVERIFY(timeline.entries.back().kind == FactKind::birth);
    }

    void a_recruiter_sees_who_is_new_and_logs_why_others_are_out() {
        add_samples("plain");
        add("diagnoses.csv", "patient_id,patient_name,date,diagnosis\np3,Ines Marlett,2024-01-01,type 2 "
                             "diabetes\np4,,2024-01-01,asthma\n");
        Project project(workspace());
        const TrialKey trial =
            add_trials(project.workspace(), std::array{diabetes_trial(project.vocabulary())}).keys.front();
        add("diagnoses.csv", "patient_id,date,diagnosis\np3,2024-02-01,eczema\np4,2024-02-01,type 2 diabetes\n");
        const Screening screening = screen_trial(project, trial);
        const ScreenedPatient& known = find_patient(screening, "p3");
        QVERIFY(known.name == "Ines Marlett" && date_of(known.summary.last_day) == "2024-02-01");
        QVERIFY(!known.is_new && find_patient(screening, "p4").is_new);
        QVERIFY(known.prospect == Prospect::likely && known.criteria[1].is_unchecked &&
                !known.criteria[2].is_unchecked);
        const Funnel funnel = funnel_of(screening, 3);
        QVERIFY(funnel.screened == 4 && funnel.deceased == 1 && funnel.steps[1].lost_by_it_alone == 1 &&
                funnel.steps[2].left == 2);
        mark_list_seen(project.workspace(), trial);
        QVERIFY(std::ranges::none_of(screen_trial(project, trial).patients, &ScreenedPatient::is_new));

        save_decision(project.workspace(), trial, known.records, {Choice::rejected, "=Moved to Tromsø"});
        QCOMPARE(export_candidates(project, trial, {.file = scratch_->path("list.csv")}), 1);
        QCOMPARE(export_candidates(project, trial, {.file = scratch_->path("log.csv"), .is_log = true}), 4);
        const auto shared = read_file(scratch_->path("log.csv"));
        QVERIFY(shared.contains("not checked") && shared.contains("death") && shared.contains("criterion 2"));
        QVERIFY(!shared.contains("Marlett") && !shared.contains("Tromsø") && !shared.contains("2024"));
        export_candidates(project, trial, {.file = scratch_->path("log.csv"), .is_log = true, .keeps_ids = true});
        const auto own = read_file(scratch_->path("log.csv"));
        QVERIFY(own.contains("Ines Marlett") && own.contains("Tromsø") && !own.contains(",=Moved"));
    }

    void synthea_s_only_kidney_patient_has_died() {
        const auto bulk = test::outside_data("corpora/synthea/bulk-10-patients.tar.gz");
        if (bulk.empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set.");
        }
        import_notes(workspace(), {.paths = {bulk}});
        Project project(workspace());
        const auto trials =
            read_trial_files({test::outside_data("corpora/ctgov/studies.json.gz")}, project.vocabulary());
        const Screening screening = screen_workspace(project, *std::ranges::find(trials, "NCT05887817", &Trial::name));
        QCOMPARE(screening.count(Prospect::likely) + screening.count(Prospect::possible), 0);
        QCOMPARE(
            counts_of(workspace(), {"died"}, {R"(has "type 2 diabetes mellitus" and has "chronic kidney disease")"}),
            "1/0");
    }
};

static const bool registered = test::register_test<ChartImportTest>();

} // namespace fcm

#include "chart_import_test.moc"
