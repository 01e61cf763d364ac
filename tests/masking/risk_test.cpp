#include "core/annotation/annotator.h"
#include "core/masking/risk/adaptive.h"
#include "core/masking/risk/demographics.h"
#include "core/masking/risk/residual_risk.h"
#include "tests/support/test_main.h"

namespace fcm {

class RiskTest : public QObject {
    Q_OBJECT

    /// A note's patient and its terms.
    using Notes = std::vector<std::pair<int, std::vector<Span>>>;
    using Concepts = std::set<ConceptIndex>;

    const Vocabulary vocabulary_{Vocabulary::standard_path()};

    [[nodiscard]] Span term(std::string_view name, std::uint8_t context = 0) const {
        return {.concept_index = vocabulary_.find_term(name), .context = context};
    }

    /// A few random concepts and their ancestors, so that mentions meet on the way up.
    [[nodiscard]] Notes random_notes(unsigned seed) const {
        std::mt19937 random(seed);
        std::vector<ConceptIndex> pool;
        for (const ConceptIndex c : {term("schizophrenia").concept_index, term("angina").concept_index,
                                     static_cast<ConceptIndex>(random() % vocabulary_.size()),
                                     static_cast<ConceptIndex>(random() % vocabulary_.size())}) {
            std::ranges::copy(vocabulary_.with_ancestors(c), std::back_inserter(pool));
        }
        Notes notes(40);
        for (auto& [patient, spans] : notes) {
            patient = static_cast<int>(random() % 25);
            for (auto count = random() % 5; count > 0; --count) {
                spans.push_back({.concept_index = pool[random() % pool.size()]});
                spans.back().context = random() % 5 == 0 ? context_negated : 0;
            }
        }
        return notes;
    }

    [[nodiscard]] RiskCohort cohort_of(const Notes& notes, bool backwards = false) const {
        RiskCohort cohort(vocabulary_);
        for (std::size_t i = 0; i < notes.size(); ++i) {
            const std::size_t at = backwards ? notes.size() - 1 - i : i;
            cohort.add({}, {notes[at].second}, notes[at].first, static_cast<std::int64_t>(at));
        }
        return cohort;
    }

    [[nodiscard]] std::map<int, Concepts> affirmed(const Notes& notes, const MaskOptions& options) const {
        std::map<int, Concepts> patients;
        for (const auto& [patient, spans] : notes) {
            Concepts& concepts = patients[patient];
            for (const Span& span : spans) {
                concepts.insert(span.is_negated() ? no_concept : shown_concept(span, vocabulary_, options));
            }
            concepts.erase(no_concept);
        }
        return patients;
    }

    /// Tries every pair of each patient's terms against every patient.
    [[nodiscard]] double singled_out_by_pairs(const Notes& notes, int level) const {
        const auto masked = affirmed(notes, {.level = level});
        double sum = 0;
        for (const auto& own : affirmed(notes, {.level = 0}) | std::views::values) {
            double pairs = 0;
            double unique = 0;
            for (const auto [a, b] : std::views::cartesian_product(own, own)) {
                const auto fits = [&](const auto& other) {
                    return other.second.contains(shown_concept({.concept_index = a}, vocabulary_, {.level = level})) &&
                           other.second.contains(shown_concept({.concept_index = b}, vocabulary_, {.level = level}));
                };
                if (a < b || own.size() == 1) {
                    ++pairs;
                    unique += std::ranges::count_if(masked, fits) == 1 ? 1 : 0;
                }
            }
            sum += unique / std::max(1.0, pairs);
        }
        return sum / static_cast<double>(masked.size());
    }

    void check_level(const Notes& notes, const RiskCohort& cohort, const MaskRules& rules, int level, std::size_t k,
                     int floor) const {
        std::map<ConceptIndex, std::set<int>> showing;
        std::map<ConceptIndex, std::set<int>> affirming;
        std::map<ConceptIndex, ConceptIndex> next_level;
        for (const auto& [patient, spans] : notes) {
            for (const Span& span : spans) {
                const auto shown = shown_concept(span, vocabulary_, {level, &rules});
                const auto next = shown_concept(span, vocabulary_, {level + 1, &rules});
                QVERIFY(next_level.emplace(shown, next).first->second == next || floor > 0);
                if (shown != no_concept) {
                    QVERIFY(std::ranges::contains(vocabulary_.with_ancestors(span.concept_index), shown));
                    showing[shown].insert(patient);
                }
                if (shown != no_concept && !span.is_negated()) {
                    affirming[shown].insert(patient);
                }
            }
        }
        QVERIFY(std::ranges::all_of(showing, [&](auto& each) { return each.second.size() >= k; }));
        const auto counts = patients_by_concept(cohort, {level, &rules});
        QCOMPARE(counts.size(), affirming.size());
        for (const auto& [shown, patients] : affirming) {
            QVERIFY(patients.size() >= k && counts.at(shown) == patients.size());
        }
    }

private Q_SLOTS:
    void risk_agrees_with_a_brute_force_count() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Notes notes = random_notes(seed);
            const auto risk = residual_risk(cohort_of(notes), {.known_facts = 2});
            QVERIFY(risk.levels[0].singled_out > 0.1);
            for (int level = 0; level <= highest_level; ++level) {
                QCOMPARE_LT(std::abs(risk.levels.at(level).singled_out - singled_out_by_pairs(notes, level)), 0.025);
                QVERIFY(level == 0 || risk.levels.at(level).singled_out <= risk.levels.at(level - 1).singled_out);
            }
            QVERIFY(risk == residual_risk(cohort_of(notes, true), {.known_facts = 2}));
        }
    }

    void the_riskiest_notes_name_their_facts() {
        const Span asthma = term("asthma");
        const Span gout = term("gout");
        const auto cohort = cohort_of({{1, {asthma, gout}},
                                       {2, {asthma, term("gout", context_negated)}},
                                       {3, {gout}},
                                       {4, {asthma, term("epilepsy", context_family)}}});
        const std::vector<RiskyNote> expected{{3, {{"family history of epilepsy", 1}}},
                                              {0, {{"gout", 2}, {"asthma", 3}}}};
        const auto risk = residual_risk(cohort, {});
        QVERIFY(risk.levels[0].riskiest == expected);
        QCOMPARE(risk.levels[0].singled_out_by_rarest, 0.5);
        QVERIFY(risk.levels[3].riskiest.empty());
    }

    void traits_and_flagged_words_count_while_they_show() {
        RiskCohort cohort(vocabulary_);
        cohort.add({.text = "farrier"}, {{{.end = 7, .kind = SpanKind::trait}}}, 1, 1);
        cohort.add({.text = "zorbitis"}, {{{.end = 8, .kind = SpanKind::flagged}}}, 2, 2);
        cohort.add({.text = "Ann"}, {{{.end = 3, .kind = SpanKind::identifier}}}, 3, 3);
        cohort.add({.age = 54}, {}, 4, 4);
        const auto shares = [&](const RiskOptions& options) {
            std::array<double, 4> found{};
            std::ranges::transform(residual_risk(cohort, options).levels, found.begin(), &LevelRisk::singled_out);
            return found;
        };
        QVERIFY(shares({}) == (std::array{0.75, 0.5, 0.25, 0.25}));
        QVERIFY(shares({.knows_more_than_terms = false}) == (std::array<double, 4>{}));
    }

    void age_and_sex_are_read_from_the_text() {
        const Annotator annotator(std::make_shared<Vocabulary>(Vocabulary::standard_path()));
        const auto demographics_of = [&](const Note& note) {
            return fcm::demographics_of(note, annotator.annotate(note), annotator.vocabulary());
        };
        for (const char* text : {"Die 54-jährige Patientin hat Husten.", "症例は５４歳、女性。", "A 54-year-old woman",
                                 "For 3 years. She is 54 years old", "54 y/o female", "54yoF"}) {
            QCOMPARE(demographics_of({.text = text}).age.value_or(0), 54);
            QCOMPARE(demographics_of({.text = text}).sex, "female");
        }
        QCOMPARE(demographics_of({.text = "A 54 yo", .age = 97}).age.value_or(0), 90);
        QVERIFY(!demographics_of({.text = "Pain for 3 years"}).age);
    }

    void adaptive_masking_holds_k_and_stays_true_and_nested() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Notes notes = random_notes(seed);
            const RiskCohort cohort = cohort_of(notes);
            const std::size_t k = 2 + (seed % 7);
            const int floor = seed % 2 == 0 ? 0 : 1 + static_cast<int>(seed % 3);
            const MaskRules rules = adapt_rules(cohort, {.lowest_levels = {0, floor}}, static_cast<int>(k));
            for (int level = 0; level < highest_level; ++level) {
                check_level(notes, cohort, rules, level, k, floor);
                if (QTest::currentTestFailed()) {
                    return;
                }
            }
        }
    }

    void only_rare_concepts_are_lifted_and_no_further_than_needed() {
        const Span rare = term("lisinopril");
        const Span parent{.concept_index = vocabulary_.generalisation(rare.concept_index)};
        const Span common = term("asthma");
        const auto cohort = cohort_of({{1, {rare, common}}, {1, {rare}}, {2, {parent, common, term("gout")}}});
        const decltype(MaskRules::lifts) expected{{rare.concept_index, parent.concept_index},
                                                  {term("gout").concept_index, no_concept}};
        QVERIFY(adapt_rules(cohort, {}, 2).lifts == expected);
        QVERIFY(adapt_rules(cohort, {}, 1).lifts.empty());
    }

    void settings_out_of_range_are_refused_by_name() {
        const RiskCohort empty(vocabulary_);
        FCM_CONTAINS(test::error_of([&] { adapt_rules(empty, {}, 0); }), "(k)");
        FCM_CONTAINS(test::error_of([&] { residual_risk(empty, {.known_facts = 0}); }), "(m)");
        QVERIFY(residual_risk(empty, {}) == ResidualRisk{});
    }
};

const bool registered = test::register_test<RiskTest>();

} // namespace fcm

#include "risk_test.moc"
