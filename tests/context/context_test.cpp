#include "core/annotation/annotator.h"
#include "core/context/correlation.h"
#include "core/context/private_context.h"
#include "core/context/profiler.h"
#include "core/records/demo/demo_cohort.h"
#include "tests/support/test_main.h"

#define FCM_NEAR(value, expected, tolerance) QCOMPARE_LE(std::abs((value) - (expected)), (tolerance))

namespace fcm {

class ContextTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<Vocabulary> vocabulary_ = std::make_shared<Vocabulary>(Vocabulary::standard_path());
    const Annotator annotator_{vocabulary_};
    Profiles demo_;
    std::map<std::string, PatientContext> demo_totals_;

    static ProseCounts prose(std::string_view text) { return count_prose(text, tokenize(text)); }

    [[nodiscard]] ContextSums sums_of(const Note& note) const {
        return context_sums(note, annotator_.annotate(note), *vocabulary_);
    }

    [[nodiscard]] Profiles profiles_of(std::span<const Note> notes) const {
        Profiler profiler(*vocabulary_);
        for (const Note& note : notes) {
            profiler.add(note, annotator_.annotate(note));
        }
        return profiler.profiles();
    }

    [[nodiscard]] const HospitalProfile& hospital(std::string_view start) const {
        return *std::ranges::find_if(demo_.hospitals(), [&](auto& each) { return each.name.starts_with(start); });
    }

private Q_SLOTS:
    void initTestCase() {
        Profiler profiler(*vocabulary_);
        for (const auto& patient : generate_demo_cohort(default_demo_seed)) {
            ContextSums sums;
            for (const Note& note : patient.notes) {
                const auto annotation = annotator_.annotate(note);
                profiler.add(note, annotation);
                sums += context_sums(note, annotation, *vocabulary_);
            }
            auto& total = demo_totals_[patient.hospital];
            std::ranges::transform(total, patient_context(sums, *vocabulary_), total.begin(), std::plus());
        }
        demo_ = profiler.profiles();
    }

    void syllables_follow_the_spelling() {
        const std::map<std::string, int> words{{"the", 1},    {"a", 1},       {"nurse", 1},   {"stable", 2},
                                               {"walked", 1}, {"treated", 2}, {"doses", 2},   {"nodes", 1},
                                               {"anemia", 4}, {"lesion", 2},  {"PATIENT", 2}, {"hypertension", 4}};
        for (const auto& [word, syllables] : words) {
            QVERIFY2(count_syllables(word) == syllables, word.c_str());
        }
    }

    void readability_follows_its_formulas() {
        const auto counts = prose("The cat sat. The cat left because anemia hurt.");
        QVERIFY(counts == (ProseCounts{9, 2, 3, 13, 1, 7, 7, 9}));
        QCOMPARE(counts.flesch_kincaid(), (0.39 * 4.5) + (11.8 * 13 / 9) - 15.59);
        QCOMPARE(counts.smog(), (1.043 * std::sqrt(15)) + 3.1291);
    }

    void sentences_end_where_a_reader_stops() {
        QCOMPARE(prose("Dr. Lee gave 2.5 mg b.i.d. for a week.").sentences, 1);
        QCOMPARE(prose("She has had a\r\ncough. No fever.\nPlan: rest").sentences, 3);
        QCOMPARE(prose("No fever.,PLAN: , Rest.").sentences, 2);
        QVERIFY(prose("12 ... 34") == ProseCounts{});
    }

    void the_moving_window_matches_a_plain_count() {
        std::mt19937 random(1);
        std::string letters;
        std::string text;
        for (int i = 0; i < 300; ++i) {
            letters += static_cast<char>('a' + (random() % 26));
            text += fmt::format("{0}{0} ", letters.back());
        }
        std::int64_t distinct = 0;
        for (const auto window : std::views::slide(letters, type_token_window)) {
            distinct += std::ssize(std::set(window.begin(), window.end()));
        }
        QCOMPARE(prose(text).window_types, distinct);
    }

    void the_specialty_comes_from_the_heading_or_else_the_concepts() {
        const std::map<std::string, std::string> notes{
            {"UROLOGY CLINIC\nAtrial fibrillation and angina.", "Urology"},
            {"Service: Psychiatry\nHas asthma.", "Psychiatry"},
            {"Referred to cardiology. Has epilepsy and migraine.", "Neurology"},
            {"No angina or atrial fibrillation. Has asthma.", "Pulmonology"},
            {"Doing well.\n\nA. Lee, MD\nDermatology", "Dermatology"},
            {"He has infertility.", "Urology"},
            {"Doing well.", "Unspecified"}};
        for (const auto& [text, specialty] : notes) {
            QCOMPARE(make_profile("", sums_of({.text = text}), *vocabulary_).primary_specialty, specialty);
        }
    }

    void months_without_notes_count() {
        const auto profile = profiles_of(std::vector<Note>{{.date = "2023-11-30"}, {.date = "2024-02-01"}, {}});
        QCOMPARE(profile.hospitals()[0].feature("notes_per_month").value(), 0.5);
        QCOMPARE(profile.hospitals()[0].feature("monthly_steadiness").value(), 0.5);
        QVERIFY(!profile.hospitals()[0].feature("smog") && !profile.hospitals()[0].feature("semantic_entropy"));
    }

    void merging_equals_adding_and_one_hospital_is_regrouped() {
        std::vector<Note> notes;
        for (const char* text : {"Has asthma.", "Has angina and takes aspirin.", "Has epilepsy, which is stable."}) {
            notes.insert(notes.end(), 20, {.text = text});
        }
        std::array<Profiler, 2> halves{Profiler(*vocabulary_), Profiler(*vocabulary_)};
        for (const auto [i, note] : std::views::enumerate(notes)) {
            halves.at(i % 2).add(note, annotator_.annotate(note));
        }
        halves[1].merge(halves[0]);
        QVERIFY(halves[1].profiles() == profiles_of(notes));
        QVERIFY(profiles_of(notes).correlation_grouping() == Grouping::department);
        QVERIFY(demo_.correlation_grouping() == Grouping::hospital);
    }

    void weights_run_from_size_to_quality() {
        const auto scores =
            quality_scores(std::vector<QualityInputs>{{100, 50, 8, 8, 1, 8, 4}, {50, 50, -2, 4, 1, 4, 2}});
        QCOMPARE(scores[0].quality, 1.0);
        QCOMPARE(scores[1].quality, (0.75 + 0.5 + 0.5) / 3);
        const std::array sizes{30.0, 10.0};
        QCOMPARE(context_weights(scores, sizes, 0)[0], 0.75);
        QCOMPARE(context_weights(scores, sizes, 0.3)[0], (0.3 * 12 / 19) + (0.7 * 0.75));
        QCOMPARE(context_weights(scores, std::array{-3.0, 0.0}, 0)[0], 0.5);
        FCM_CONTAINS(test::error_of([&] { context_weights(scores, sizes, NAN); }), "Context α");
    }

    void correlations_match_worked_values() {
        std::vector<HospitalProfile> groups;
        for (const auto [x, y] : {std::pair(1.0, 1.0), {2, 4}, {3, 4}, {4, 11}}) {
            auto& features = groups.emplace_back().features = {x, y, 0.1};
            features.resize(context_features().size());
        }
        const auto pearson = correlate(groups);
        QCOMPARE(pearson.matrix[0][1].value(), 15 / std::sqrt(5.0 * 54));
        QCOMPARE(correlate(groups, CorrelationMethod::spearman).matrix[1][0].value(), std::sqrt(0.9));
        QVERIFY(pearson.undefined[2] == Undefined::constant && !pearson.matrix[2][2] && !pearson.matrix[0][2]);
        QVERIFY(pearson.undefined[3] == Undefined::missing);
        QVERIFY(correlate(std::span(groups).first(2)).undefined[0] == Undefined::too_few_groups);
    }

    void chance_thresholds_match_the_tables() {
        for (const auto [groups, r] : {std::pair(3, 0.997), {4, 0.950}, {6, 0.811}, {7, 0.754}, {102, 0.195}}) {
            FCM_NEAR(smallest_significant_r(groups, CorrelationMethod::pearson).value(), r, 0.001);
        }
        FCM_NEAR(smallest_significant_r(6, CorrelationMethod::spearman).value(), 0.886, 0.001);
        QVERIFY(!smallest_significant_r(4, CorrelationMethod::spearman));
    }

    void the_demo_comes_near_the_papers_table() {
        const std::vector<std::tuple<std::string, std::string, double>> table{
            {"Academic", "Psychiatry", 0.866},          {"Community", "Cardiology", 0.286},
            {"California", "Internal medicine", 0.877}, {"Massachusetts", "Internal medicine", 0.864},
            {"Montana", "Internal medicine", 0.884},    {"Texas", "Internal medicine", 0.868}};
        for (const auto& [name, specialty, share] : table) {
            QCOMPARE(hospital(name).primary_specialty, specialty);
            FCM_NEAR(hospital(name).feature("primary_specialty_share").value(), share, 0.005);
            QVERIFY(!std::ranges::contains(hospital(name).features, std::optional<double>()));
        }
        QCOMPARE_GT(*hospital("Academic").feature("flesch_kincaid"),
                    *hospital("Montana").feature("flesch_kincaid") + 5);
    }

    void no_patient_passes_the_public_bound() {
        ContextSums extreme{.notes = 1000,
                            .words = 9'000'000,
                            .english_notes = 1000,
                            .prose = {.words = 9'000'000, .sentences = 1, .long_words = 9000}};
        extreme.mentions[0] = 5;
        const auto entries = patient_context(extreme, *vocabulary_);
        FCM_NEAR(std::sqrt(std::inner_product(entries.begin(), entries.end(), entries.begin(), 0.0)),
                 patient_context_norm, 1e-12);
        for (const double entry : patient_context({}, *vocabulary_)) {
            QCOMPARE_LE(std::abs(entry), 1.0);
        }
    }

    void noised_quality_degrades_gracefully() {
        const auto exact = quality_scores(demo_.hospitals());
        std::mt19937 random(1);
        std::normal_distribution normal;
        for (const auto [deviation, tolerance] : {std::pair(0.0, 0.03), {20.0, 0.12}}) {
            std::vector<QualityInputs> inputs;
            for (auto total : std::views::values(demo_totals_)) {
                std::ranges::for_each(total, [&](double& entry) { entry += deviation * normal(random); });
                inputs.push_back(estimate_quality_inputs(total, deviation));
            }
            for (const auto& [estimate, truth] : std::views::zip(quality_scores(inputs), exact)) {
                FCM_NEAR(estimate.quality, truth.quality, tolerance);
            }
        }
        for (const double wild : {-1e6, 0.0, double{NAN}, double{INFINITY}}) {
            PatientContext total;
            total.fill(wild);
            const auto inputs = estimate_quality_inputs(total, 1e15);
            QVERIFY(inputs.notes >= 1 && std::isfinite(inputs.notes));
            FCM_NEAR(inputs.flesch_kincaid, 10, 0.01);
        }
    }
};

const bool registered = test::register_test<ContextTest>();

} // namespace fcm

#include "context_test.moc"
