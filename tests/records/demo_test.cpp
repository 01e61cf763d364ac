#include "core/base/text.h"
#include "core/records/demo/demo_cohort.h"
#include "core/records/demo/grammar.h"
#include "tests/support/test_main.h"

#include <QDate>

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace fcm {

class DemoTest : public QObject {
    Q_OBJECT

    const std::vector<DemoPatient> cohort_ = generate_demo_cohort(default_demo_seed);

    [[nodiscard]] auto notes() const { return cohort_ | std::views::transform(&DemoPatient::notes) | std::views::join; }

    /// The share of a hospital's notes, or with no hospital of all, that pass the test.
    double share(std::string_view hospital, const std::function<bool(const Note&)>& passes) const {
        auto here = notes() | std::views::filter([&](auto& note) { return note.hospital.starts_with(hospital); });
        return static_cast<double>(std::ranges::count_if(here, passes)) /
               static_cast<double>(std::ranges::distance(here));
    }

    static inline const std::map<std::string, int> note_counts = {
        {"Academic Medical Center", 2000},        {"Community Hospital", 2996},
        {"California Neuro Mental Center", 2000}, {"Massachusetts General Academic", 2000},
        {"Montana Rural Community", 2000},        {"Texas Heart Cancer Center", 2000}};

    static inline const std::map<std::string, std::vector<std::string>> conditions_by_label = {
        {"COPD", {"chronic obstructive pulmonary disease"}},
        {"Cancer",
         {"breast cancer", "prostate cancer", "lung cancer", "colorectal cancer", "melanoma", "multiple myeloma",
          "chronic lymphocytic leukemia", "ovarian cancer", "gastrointestinal stromal tumor"}},
        {"Chronic kidney disease", {"chronic kidney disease"}},
        {"Depression", {"major depressive disorder"}},
        {"Diabetes", {"type 1 diabetes mellitus", "type 2 diabetes mellitus"}},
        {"Heart failure", {"heart failure"}}};

private Q_SLOTS:
    void hospitals_have_their_note_counts() {
        std::map<std::string, int> counts;
        for (const auto& note : notes()) {
            ++counts[note.hospital];
        }
        QVERIFY(counts == note_counts);
    }

    void the_seed_decides_the_cohort() {
        QVERIFY(generate_demo_cohort(default_demo_seed) == cohort_);
        QVERIFY(generate_demo_cohort(1).front().notes.front().text != cohort_.front().notes.front().text);
    }

    void notes_describe_their_patient() {
        int row = 0;
        for (const auto& patient : cohort_) {
            QVERIFY(!patient.notes.empty() && patient.notes.size() <= 8);
            QVERIFY(std::ranges::is_sorted(patient.notes, {}, &Note::date));
            const auto birth = QDate::fromString(QString::fromStdString(patient.birth_date), Qt::ISODate);
            for (const auto& note : patient.notes) {
                const auto date = QDate::fromString(QString::fromStdString(note.date), Qt::ISODate);
                QVERIFY(*note.age >= 18 && birth.addYears(*note.age) <= date && date <= birth.addYears(*note.age + 1));
                QVERIFY(note.patient_id == patient.id && note.hospital == patient.hospital && note.sex == patient.sex);
                QCOMPARE(note.identifiers.at(0).value, patient.name);
                QCOMPARE(note.origin, fmt::format("demo:{}", ++row));
            }
        }
    }

    void labels_follow_the_hidden_state() {
        for (const auto& patient : cohort_) {
            std::vector<std::string> expected;
            for (const auto& [label, conditions] : conditions_by_label) {
                if (std::ranges::find_first_of(patient.conditions, conditions) != patient.conditions.end()) {
                    expected.push_back(label);
                }
            }
            for (const auto& note : patient.notes) {
                QCOMPARE(note.labels, expected);
            }
            QCOMPARE(patient.labs.at("eGFR") < 60, std::ranges::contains(expected, "Chronic kidney disease"));
            QVERIFY(!std::ranges::contains(patient.conditions,
                                           patient.sex == "male" ? "ovarian cancer" : "prostate cancer"));
        }
    }

    void labels_occur_everywhere_at_different_rates() {
        for (const auto& label : std::views::keys(conditions_by_label)) {
            const auto has_label = [&](const Note& note) { return std::ranges::contains(note.labels, label); };
            QVERIFY2(share("", has_label) > 0.08 && share("", has_label) < 0.30, label.c_str());
            std::set<double> rates;
            for (const auto& hospital : std::views::keys(note_counts)) {
                rates.insert(share(hospital, has_label));
            }
            QVERIFY2(*rates.begin() > 0.02 && *rates.rbegin() > 1.5 * *rates.begin(), label.c_str());
        }
    }

    void a_keyword_does_not_give_the_label_away() {
        const auto named = [](const Note& note) { return note.text.contains("diabetes") || note.text.contains("DM"); };
        const auto labelled = [](const Note& note) { return std::ranges::contains(note.labels, "Diabetes"); };
        QVERIFY(share("", [&](const Note& note) { return labelled(note) && !named(note); }) > 0.03);
        QVERIFY(share("", [&](const Note& note) { return named(note) && !labelled(note); }) > 0.03);
    }

    void the_hidden_lab_value_is_the_latest_written() {
        int checked = 0;
        for (const auto& patient : cohort_) {
            const std::string& text = patient.notes.back().text;
            if (text.contains("eGFR ")) {
                QVERIFY2(text.contains(fmt::format("eGFR {}", patient.labs.at("eGFR"))), text.c_str());
                ++checked;
            }
        }
        QVERIFY(checked > 100);
    }

    void openings_name_the_main_specialty() {
        const auto cued = [&](std::string_view hospital, const std::vector<std::string>& cues) {
            return share(hospital, [&](const Note& note) {
                const std::string opening = lower_case(note.text.substr(0, 200));
                return std::ranges::any_of(cues, [&](const std::string& cue) { return opening.contains(cue); });
            });
        };
        const std::vector<std::string> general = {"internal medicine", "primary care"};
        QCOMPARE_LT(std::abs(cued("Academic", {"psychiatry"}) - 0.866), 0.04);
        QCOMPARE_LT(std::abs(cued("Community", {"cardiology"}) - 0.286), 0.04);
        QCOMPARE_LT(std::abs(cued("California", general) - 0.877), 0.04);
        QCOMPARE_LT(std::abs(cued("Massachusetts", general) - 0.864), 0.04);
        QCOMPARE_LT(std::abs(cued("Montana", general) - 0.884), 0.04);
        QCOMPARE_LT(std::abs(cued("Texas", general) - 0.868), 0.04);
    }

    void notes_are_finished_and_distinct() {
        std::set<std::string_view> texts;
        std::set<std::string_view> ids;
        for (const auto& note : notes()) {
            QVERIFY(note.text.size() >= 400 && note.text.size() <= 1800);
            QVERIFY2(note.text.find_first_of("{}[]<>|#\\") == std::string::npos, note.text.c_str());
            for (const char* gap : {"  ", " .", " ,", "..", ":.", ",."}) {
                QVERIFY2(!note.text.contains(gap), note.text.c_str());
            }
            texts.insert(note.text);
            ids.insert(note.note_id);
        }
        QCOMPARE(texts.size(), 12996U);
        QCOMPARE(ids.size(), 12996U);
    }

    void templates_follow_tags_and_drop_empty_parts() {
        demo::Grammar grammar;
        grammar.add_rules("rule\talternatives\nhe\the\nhe@female\tshe\n");
        demo::Dice dice(1);
        const demo::Scene scene{.tags = {"female"},
                                .fill = [](std::string_view slot) { return slot == "drug" ? "aspirin" : ""; }};
        QCOMPARE(grammar.expand("{He} takes {drug}< for {condition}>.", scene, dice), "She takes aspirin.");
        QCOMPARE(grammar.expand("Has {condition}.", scene, dice), "");
    }
};

const bool registered = test::register_test<DemoTest>();

} // namespace fcm

#include "demo_test.moc"
