#include "core/annotation/annotator.h"
#include "core/base/text.h"
#include "core/learning/features.h"
#include "core/records/demo/demo_cohort.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

bool have_same_inputs(const CohortPatient& one, const CohortPatient& other) {
    return one.fold == other.fold && one.lot == other.lot && one.context == other.context &&
           std::ranges::equal(one.notes, other.notes, [](const CohortNote& a, const CohortNote& b) {
               return a.features == b.features && a.labels == b.labels;
           });
}

std::size_t shared_columns(const std::vector<Feature>& one, const std::vector<Feature>& other) {
    return std::ranges::count_if(
        one, [&](const Feature& feature) { return std::ranges::contains(other, feature.column, &Feature::column); });
}

} // namespace

class CohortTest : public QObject {
    Q_OBJECT

    Annotator annotator_{std::make_shared<Vocabulary>(Vocabulary::standard_path())};

    [[nodiscard]] Cohort build(const std::vector<Note>& notes, const Study& study = {}) const {
        CohortBuilder builder(annotator_.vocabulary(), study);
        for (const Note& note : notes) {
            builder.add(note, annotator_.annotate(note));
        }
        return builder.finish();
    }

    [[nodiscard]] std::vector<Feature> features(const std::string& text, const Study& study = {}) const {
        return build({{.text = text, .labels = {"A"}}}, study).data().patients.at(0).notes.at(0).features;
    }

    static std::vector<Note> demo_notes(std::size_t stride) {
        static const auto patients = generate_demo_cohort(default_demo_seed);
        return patients | std::views::stride(stride) | std::views::transform(&DemoPatient::notes) | std::views::join |
               std::ranges::to<std::vector>();
    }

private Q_SLOTS:
    void a_patients_inputs_depend_on_their_own_notes_alone() {
        auto notes = demo_notes(100);
        const Note labelled = *std::ranges::find_if(notes, [](const Note& note) { return !note.labels.empty(); });
        for (const auto kind : {FeatureKind::concepts, FeatureKind::words}) {
            const Study study{.labels = labelled.labels, .features = kind};
            const Cohort everyone = build(notes, study);
            std::ranges::shuffle(notes, std::mt19937(1));
            QVERIFY(
                std::ranges::equal(build(notes, study).data().patients, everyone.data().patients, have_same_inputs));

            auto own = notes;
            std::erase_if(own, [&](const Note& note) { return note.patient_id != labelled.patient_id; });
            const CohortPatient alone = build(own, study).data().patients.at(0);
            QCOMPARE(
                std::ranges::count_if(everyone.data().patients,
                                      [&](const CohortPatient& patient) { return have_same_inputs(patient, alone); }),
                1);
        }
    }

    void the_unit_is_a_patient_at_one_hospital_or_else_a_note() {
        const Cohort cohort = build({{.patient_id = "1", .hospital = "South", .text = "a", .labels = {"A"}},
                                     {.patient_id = "1", .hospital = "South", .text = "b"},
                                     {.patient_id = "1", .hospital = "North", .text = "c"},
                                     {.hospital = "North", .text = "d"},
                                     {.hospital = "North", .text = "d"}});
        QCOMPARE(cohort.summary().patients, 4);
        QCOMPARE(cohort.summary().notes_without_patient_id, 2);
        QVERIFY(cohort.summary().hospitals == std::vector<std::string>({"North", "South"}));
    }

    void an_id_is_one_patient_however_it_is_spelt() {
        std::vector<Note> notes;
        for (const char* id : {"ab 7", "AB 7", " Ab  7", "00731", "731", "0", "000"}) {
            notes.push_back({.patient_id = id, .text = id, .labels = {"A"}});
        }
        QCOMPARE(build(notes).summary().patients, 3);
        QCOMPARE(build(notes).summary().notes_without_patient_id, 0);
    }

    void a_word_for_no_id_does_not_make_one_patient_of_many() {
        const Cohort cohort = build({{.patient_id = "UNKNOWN", .text = "a", .labels = {"A"}},
                                     {.patient_id = "UNKNOWN", .text = "b"},
                                     {.patient_id = "None", .text = "c"}});
        QCOMPARE(cohort.summary().patients, 3);
        QCOMPARE(cohort.summary().notes_without_patient_id, 3);
    }

    void a_labels_spelling_changes_neither_its_place_nor_its_notes() {
        for (const char* first : {"Ödem", "ödem"}) {
            const std::vector<Note> notes{{.text = "a", .labels = {first, "Gout"}},
                                          {.text = "b", .labels = {"ÖDEM", "ödem", "asthma"}}};
            QVERIFY(build(notes).summary().labels == std::vector<std::string>({"asthma", "Gout", first}));
            QCOMPARE(build(notes, {.labels = {"ödem"}}).summary().notes_by_label.at(0), 2);
        }
    }

    void a_long_history_is_thinned_alike_in_any_order() {
        std::vector<Note> notes;
        notes.reserve(300);
        for (int index = 0; index < 300; ++index) {
            notes.push_back({.patient_id = "1", .text = std::string(1 + index, 'x'), .labels = {"A"}});
        }
        const Study study{.features = FeatureKind::words};
        const CohortPatient patient = build(notes, study).data().patients.at(0);
        QCOMPARE(patient.notes.size(), most_notes_per_patient);
        std::ranges::reverse(notes);
        QVERIFY(have_same_inputs(build(notes, study).data().patients.at(0), patient));
    }

    void folds_and_simulated_sites_have_their_stated_shares() {
        std::vector<Note> notes;
        notes.reserve(9000);
        for (int id = 0; id < 9000; ++id) {
            notes.push_back(
                {.patient_id = fmt::format("P{}", id), .text = "x", .labels = {std::string(1, "ABC"[id % 3])}});
        }
        const Study study{.labels = {"b", "a", "c"}, .sites = 3, .skew = 0.7, .fold = 2};
        const Cohort cohort = build(notes, study);
        const auto sites = deal_patients(cohort.data(), study, std::array{0, 1, 2});
        const std::array<std::array<double, 3>, 3> shares{
            {{0.7, 0.15, 1 / 3.}, {0.15, 0.7, 1 / 3.}, {0.15, 0.15, 1 / 3.}}};
        for (const auto [site, expected] : std::views::zip(sites, shares)) {
            for (int label = 0; label < 3; ++label) {
                const auto has_it = [&](const CohortPatient* patient) { return patient->notes[0].labels[0] == label; };
                QCOMPARE_LT(std::abs((std::ranges::count_if(site.training, has_it) / 2400.0) - expected.at(label)),
                            0.04);
                QCOMPARE_LT(std::abs((std::ranges::count_if(site.held_out, has_it) / 600.0) - expected.at(label)),
                            0.08);
            }
        }
    }

    void a_rehearsal_names_a_missing_label_and_lists_the_others() {
        const std::vector<Note> notes{{.text = "a", .labels = {"Asthma", "Gout"}}};
        FCM_CONTAINS(test::error_of([&] { std::ignore = build(notes, {.labels = {"Gaut"}}); }),
                     "No note has the label \"Gaut\". The labels are: Asthma, Gout.");
        FCM_CONTAINS(test::error_of([&] { std::ignore = build({{.text = "a"}}); }), "No note has a label");
        FCM_CONTAINS(test::error_of([&] { std::ignore = build({}); }), "no notes");
    }

    void no_patients_labels_decide_whether_a_real_run_goes_ahead() {
        test::RecordingLedger ledger;
        const Study named{.labels = {"Rare"}, .steps = 1, .real = true};
        const auto run_with = [&](const std::vector<std::string>& labels) {
            return run_study(build({{.text = "a", .labels = labels}}, named), named, {.ledger = &ledger});
        };
        QVERIFY(run_with({"Rare"}).labels == named.labels && run_with({}).labels == named.labels);

        std::vector<Note> notes(1);
        for (int label = 0; label <= most_labels; ++label) {
            notes.front().labels.push_back(fmt::format("Rare {}", label));
        }
        for (int id = 0; id < 300; ++id) {
            notes.push_back({.patient_id = std::to_string(id), .text = "a", .labels = {"Gout"}});
        }
        const Study unnamed{.steps = 1, .real = true};
        QCOMPARE(join(run_study(build(notes, unnamed), unnamed, {.ledger = &ledger}).labels, ","), "gout");
        FCM_CONTAINS(test::error_of([&] { std::ignore = build(notes); }), "more than 256 labels");
    }

    void a_model_sees_no_more_than_the_level_shows() {
        for (const auto kind : {FeatureKind::concepts, FeatureKind::words}) {
            const auto are_alike = [&](int level, const char* one, const char* other) {
                const Study study{.level = level, .features = kind};
                return features(one, study) == features(other, study);
            };
            QVERIFY(!are_alike(0, "Takes lisinopril.", "Takes enalapril."));
            QVERIFY(are_alike(1, "Takes lisinopril.", "Takes enalapril."));
            QVERIFY(!are_alike(1, "Takes lisinopril.", "Takes metoprolol."));
            QVERIFY(are_alike(2, "Takes lisinopril.", "Takes metoprolol."));
            QVERIFY(!are_alike(2, "Has asthma.", "Has anemia."));
            QVERIFY(are_alike(3, "Has asthma.", "Has anemia."));
            QVERIFY(are_alike(0, "Mr. Smith has asthma.", "Mr. Okafor has asthma."));
        }
    }

    void ancestors_count_and_are_never_negated() {
        const auto affirmed = features("Has a myocardial infarction.");
        QCOMPARE_GE(shared_columns(affirmed, features("Has atrial fibrillation.")), 1U);
        for (const char* text : {"No myocardial infarction.", "Her mother had a myocardial infarction."}) {
            QCOMPARE(features(text).size(), 1U);
            QCOMPARE(shared_columns(features(text), affirmed), 0U);
        }
    }

    void the_demo_learns_in_a_private_run() {
        const RunResult run = run_study(build(demo_notes(2)), {.secure_sum = true});
        QCOMPARE(run.sites.size(), 6U);
        QCOMPARE_GT(run.scores().macro->value, 0.85);
    }
};

const bool cohort_test_is_registered = test::register_test<CohortTest>();

} // namespace fcm

#include "cohort_test.moc"
