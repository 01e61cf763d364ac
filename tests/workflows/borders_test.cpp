#include "core/context/profile.h"
#include "core/records/dates.h"
#include "core/workflows/cohorts/describe.h"
#include "core/workflows/hospitals/profile_hospitals.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/demo_study.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

class BordersTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    std::optional<Project> demo_;
    std::vector<DemoPatient> patients_ = generate_demo_cohort(default_demo_seed, Demo::across_borders);

    std::filesystem::path workspace_of(const std::string& name, std::string_view csv) {
        const auto path = scratch_.path(name + ".fcm");
        import_notes(path, {.paths = {scratch_.write(name + ".csv", csv)}});
        return path;
    }

private Q_SLOTS:
    void initTestCase() {
        create_demo(scratch_.path("demo.fcm"), {}, {}, Demo::across_borders);
        demo_.emplace(scratch_.path("demo.fcm"));
    }

    void each_hospital_writes_its_own_language_and_no_name_is_left() {
        const Annotator annotator(std::make_shared<Vocabulary>(Vocabulary::standard_path()));
        const std::map<char, Language> languages{
            {'M', Language::german}, {'T', Language::japanese}, {'B', Language::english}};
        for (const DemoPatient& patient : patients_) {
            const Note note{.text = patient.notes.front().text}; // Without the record's help
            const Annotation annotation = annotator.annotate(note);
            QVERIFY2(annotation.language == languages.at(patient.hospital.front()), note.text.c_str());
            const auto masked = mask_text(note.text, annotation.spans, annotator.vocabulary(), {.level = 0});
            QVERIFY2(!masked.contains(patient.name), masked.c_str());
        }
    }

    void a_table_counts_the_same_fact_in_every_language() {
        const auto table = describe_cohort(*demo_, {.question = question_across_borders()});
        QCOMPARE(table.figures.groups.size(), 3UZ);
        for (const TableColumn& column : table.figures.groups) {
            const auto truly = std::ranges::count_if(patients_, [&](const DemoPatient& patient) {
                return patient.hospital == column.name && std::ranges::contains(patient.conditions, "heart failure");
            });
            // The notes leave some diagnoses unnamed.
            QVERIFY2(column.cells[0].met.count <= truly && 10 * column.cells[0].met.count > 6 * truly,
                     column.name.c_str());
            QVERIFY2(column.cells[3].met.count > 0, column.name.c_str());
        }
    }

    void one_model_serves_all_three() {
        const RunResult run = rehearse_across_borders(*demo_, {});
        for (const GroupScore& group : run.groups) {
            QVERIFY2(group.dimension != "hospital" || group.auroc->value > 0.7, group.group.c_str());
        }
    }

    void reading_grades_are_for_english_alone() {
        const Profiles profiles = profile_hospitals(*demo_);
        for (const HospitalProfile& profile : profiles.groups.front()) {
            QCOMPARE(profile.feature("flesch_kincaid").has_value(), profile.name.starts_with("Boston"));
            QCOMPARE_GT(*profile.feature("mean_length"), 50);
        }
        const auto scores = quality_scores(profiles.groups.front());
        QCOMPARE(scores[0].complexity, scores[1].complexity);
    }

    void level_one_is_in_the_sentence_s_language() {
        Project project(workspace_of(
            "three", "text\nHe has atrial fibrillation.\nEr hat Vorhofflimmern.\n左肺炎は認めず。心房細動あり。\n"));
        const Review review(project);
        QCOMPARE(review.masked(review.load(1), 1), "He has arrhythmia.");
        QCOMPARE(review.masked(review.load(2), 1), "Er hat [Herzrhythmusstörung].");
        const auto japanese = review.masked(review.load(3), 1);
        QVERIFY2(japanese.starts_with("左[") && japanese.ends_with("の一種]は認めず。[不整脈]あり。"),
                 japanese.c_str());
        QCOMPARE(split_sentences(review.load(3).note.text, review.load(3).annotation.spans).size(), 2UZ);
        QCOMPARE(find_notes(project.workspace(), {.search = "細動 肺炎"}, 0, -1), std::vector<NoteKey>{3});
        QVERIFY(find_notes(project.workspace(), {.search = "細動 胃炎"}, 0, -1).empty());
    }

    void a_decision_finds_a_japanese_word_within_other_sentences() {
        Project project(workspace_of("pets", "text\n朝は散歩をする。\n夕方の散歩中に休む。\n"));
        Review review(project);
        review.apply(review.decide_everywhere(review.load(1), {6, 12, {.kind = SpanKind::identifier}}));
        const Review after(project);
        QCOMPARE(after.masked(after.load(2), 0), "夕方の[NAME]中に休む。");
    }

    void dates_are_read_as_each_country_writes_them() {
        for (const char* written :
             {"3. März 2024", "3. Mrz. 2024", "2024年3月3日", "令和６年３月３日", "R6.3.3", "令和六年三月三日"}) {
            QVERIFY2(read_date(written).day_first == "2024-03-03", written);
        }
        QCOMPARE(read_date("平成元年12月1日").day_first, "1989-12-01");
        Project project(workspace_of("dated", "text\nDie Aufnahme war am 4.5.2020 und nicht später.\n"));
        const ReviewedNote note = Review(project).load(1);
        FCM_CONTAINS(mask_text(note.note.text, note.annotation.spans, project.vocabulary(), {.date_shift = -1}),
                     "2020-05-03");
    }
};

const bool registered_borders = test::register_test<BordersTest>();

} // namespace fcm

#include "borders_test.moc"
