#include "core/trials/criteria/criteria.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/trials/candidates.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

/// Trials of ClinicalTrials.gov on Synthea's patients and MTSamples' notes.
class RegisteredTrialsTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    std::optional<Project> project_;
    Trial trial_;

    std::vector<ScreenedPatient> screened(std::string_view name, const std::string& corpus) {
        const auto source = test::outside_data("corpora/" + corpus);
        const auto workspace = scratch_.path(source.filename().string() + ".fcm");
        import_notes(workspace, {.paths = {source}});
        project_.emplace(workspace);
        const auto trials =
            read_trial_files({test::outside_data("corpora/ctgov/studies.json.gz")}, project_->vocabulary());
        trial_ = *std::ranges::find(trials, name, &Trial::name);
        return screen_workspace(*project_, trial_, {}).patients;
    }

    CriterionResult result_of(const ScreenedPatient& patient, std::string_view words) {
        const auto criterion =
            std::ranges::find_if(trial_.criteria, [&](const Criterion& each) { return each.text.contains(words); });
        return explain_patients(*project_, trial_, {&patient, 1}, {})
            .front()
            .criteria.at(criterion - trial_.criteria.begin());
    }

private Q_SLOTS:
    void init() {
        if (test::outside_data("corpora/synthea").empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set.");
        }
    }

    void the_dead_are_no_candidates() {
        const auto patients = screened("NCT05887817", "synthea/bulk-10-patients.tar.gz");
        QVERIFY(std::ranges::any_of(
            patients, [](const ScreenedPatient& each) { return date_of(each.summary.death_day).starts_with("1994"); }));
        QVERIFY(std::ranges::none_of(patients, is_candidate, &ScreenedPatient::prospect));
    }

    void a_coded_potassium_meets_its_exclusion_and_a_missing_one_is_not_checked() {
        std::set<std::string> shown;
        for (const ScreenedPatient& patient : screened("NCT05887817", "synthea/fhir-r4-bundles.tar.gz")) {
            const CriterionResult found = result_of(patient, "potassium");
            QCOMPARE(found.is_unchecked, found.evidence.empty());
            shown.insert(found.finding == Finding::met ? found.evidence.front().sentence : "");
        }
        QVERIFY(std::ranges::any_of(shown, [](const std::string& sentence) { return sentence.contains("4.96"); }));
    }

    void the_latest_bmi_decides_and_a_care_plan_is_no_diagnosis() {
        bool has_slimmed = false;
        for (const ScreenedPatient& patient : screened("NCT05869903", "synthea/fhir-r4-bundles.tar.gz")) {
            const CriterionResult found = result_of(patient, "Have a BMI");
            if (std::ranges::any_of(found.evidence,
                                    [](const Evidence& each) { return each.sentence.contains(": 27.3"); })) {
                has_slimmed |= patient.prospect != Prospect::likely;
            }
            QVERIFY(result_of(patient, "Type 1 diabetes").finding != Finding::met);
        }
        QVERIFY(has_slimmed);
    }

    void stated_migraines_come_before_every_hint() {
        std::vector<bool> is_hinted;
        for (const ScreenedPatient& patient : screened("NCT05861427", "mtsamples/labelled.csv.gz")) {
            if (is_candidate(patient.prospect)) {
                is_hinted.push_back(result_of(patient, "1-year history").is_hinted);
            }
        }
        QVERIFY(!is_hinted.front() && is_hinted.back() && std::ranges::is_sorted(is_hinted));
    }
};

static const bool registered = test::register_test<RegisteredTrialsTest>();

} // namespace fcm

#include "registered_trials_test.moc"
