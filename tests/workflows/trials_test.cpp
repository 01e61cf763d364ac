#include "core/base/files.h"
#include "core/base/text.h"
#include "core/federation/methods/tables.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/reviewing/review.h"
#include "core/workflows/training/train.h"
#include "core/workflows/trials/demo_trials.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workflows/trials/export_candidates.h"
#include "core/workflows/trials/feasibility.h"
#include "core/workflows/trials/masking_cost.h"
#include "core/workflows/trials/model_ranking.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/officer.h"
#include "tests/support/opt_out.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm {

using test::error_of;

class TrialsTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t each_kind = 100; ///< At each hospital

    std::optional<test::Scratch> scratch_;
    std::optional<Project> project_;
    TrialKey trial_ = 0;

    Workspace& workspace() { return project_->workspace(); }

    void import(const std::string& rows) {
        import_notes(scratch_->path("w.fcm"),
                     {.paths = {scratch_->write("notes.csv", "patient_id,hospital,text\n" + rows)}});
    }

    [[nodiscard]] std::vector<Trial> read(std::string_view text) const {
        return read_trials(text, "AF, 1", project_->vocabulary());
    }

    ScreenedPatient patient(std::string_view id) { return find_patient(screen_trial(*project_, trial_), id); }

    void choose(std::string_view id, Choice choice) {
        save_decision(workspace(), trial_, patient(id).records, {choice});
    }

    std::string exported(CandidateExport request, std::string_view name = "list.csv") {
        request.file = scratch_->path(name);
        export_candidates(*project_, trial_, request);
        return read_file(request.file);
    }

private Q_SLOTS:
    /// Patients p0, p4, ... are eligible; p1, p5, ... have an exclusion; the others have other diseases.
    void init() {
        project_.reset();
        scratch_.emplace();
        const std::array findings{"atrial fibrillation", "atrial fibrillation and gout", "angina", "asthma"};
        std::string rows;
        for (int number = 0; number < 8 * each_kind; ++number) {
            rows += fmt::format("p{0},{1},Mr. Marlett has {2}. Visit {0}.\n", number,
                                number < 4 * each_kind ? "North" : "South", findings.at(number % 4));
        }
        import(rows);
        project_.emplace(scratch_->path("w.fcm"));
        trial_ =
            add_trials(workspace(), read("Inclusion Criteria:\n- Atrial fibrillation\nExclusion Criteria:\n- Gout"))
                .keys.at(0);
    }

    void adding_a_trial_again_loses_no_edit() {
        Trial edited = load_trial(workspace(), trial_);
        const Trial original = edited;
        edited.criteria[1] =
            make_criterion(CriterionType::exclusion, "Gout", R"(has "asthma")", project_->vocabulary());
        save_trial(workspace(), trial_, edited);
        QCOMPARE(add_trials(workspace(), std::span(&original, 1)).repeated, 1);
        FCM_CONTAINS(error_of([&] { add_trials(workspace(), read("Inclusion Criteria:\n- Gout")); }), "other criteria");
        QVERIFY(load_trial(workspace(), find_trial(workspace(), "af, 1")) == edited);
        QCOMPARE(screen_trial(*project_, trial_).count(Prospect::likely), 4 * each_kind);
    }

    void a_choice_follows_the_patient_and_goes_with_their_notes() {
        choose("p0", Choice::rejected);
        import("P0,North,Feels well.\n");
        QVERIFY(patient("p0").decision.choice == Choice::rejected && patient("p0").has_new_notes &&
                patient("p0").records.notes.size() == 2);
        erase_import(*project_, 1);
        QVERIFY(load_decisions(workspace(), trial_).by_note.empty());
    }

    void a_list_leaves_out_the_rejected_and_the_opted_out() {
        choose("p8", Choice::confirmed);
        choose("p12", Choice::confirmed);
        choose("p4", Choice::rejected);
        test::opt_out(*project_, {"P12"});
        const auto list = exported({.keeps_ids = true, .hospital = "north"});
        QCOMPARE(std::ranges::count(list, '\n'), 1 + each_kind - 2);
        FCM_CONTAINS(list,
                     "1,p8,North,confirmed,likely,1.0,met,Mr. [NAME] has atrial fibrillation.,\"not_met, assumed\",");
        QVERIFY(!list.contains(",p4,") && !list.contains(",p12,"));
        QCOMPARE(list_events(workspace(), 1).at(0).event, "candidate list");

        Review review(*project_);
        review.apply(review.hold_back(review.load(patient("p8").records.notes.at(0))));
        QVERIFY(!exported({.is_confirmed_only = true, .keeps_ids = true}).contains("has atrial"));
    }

    void pseudonyms_are_those_of_exported_notes() {
        choose("p8", Choice::confirmed);
        const auto text = exported({.is_confirmed_only = true}, "list.jsonl");
        QVERIFY(!text.contains("p8") && !text.contains("North") && !text.contains("Mr.") &&
                !text.contains("notes.csv"));
        export_notes(*project_, {.file = scratch_->path("notes.jsonl"), .includes_unapproved = true});
        const auto notes = read_file(scratch_->path("notes.jsonl"));
        QCOMPARE(nlohmann::json::parse(split(notes, '\n').at(8))["patient_id"].dump(),
                 nlohmann::json::parse(text)["patient_id"].dump());
    }

    void a_formula_stays_text() {
        import("=1+1,North,=cmd has atrial fibrillation.\n");
        const auto list = exported({.keeps_ids = true});
        QVERIFY(list.contains("=1+1") && !list.contains(",=") && !list.contains(",\"="));
    }

    void masking_costs_precision_and_never_recall() {
        const MaskingCost cost = measure_masking_cost(*project_, load_trial(workspace(), trial_));
        QVERIFY(std::ranges::all_of(cost.levels, [](const LevelCost& level) { return level.recall == 1; }));
        QCOMPARE(cost.levels[0].precision, 1.0);
        // Angina, and gout beside the arrhythmia, can no longer be told from what is asked; at level 3, nor can asthma.
        QCOMPARE(cost.levels[2].precision, 1.0 / 3);
        QCOMPARE(cost.levels[3].precision, 0.25);
    }

    void a_rehearsed_count_is_repeatable_and_free() {
        test::opt_out(*project_, {"p0"});
        const auto count = count_candidates(*project_, trial_, {.seed = 4});
        QVERIFY(count.sites.at(0).exact == each_kind - 1 && count.sites.at(1).exact == each_kind);
        QCOMPARE(count.total()->high - count.total()->count, count_margin(question_study(default_question_epsilon), 2));
        QCOMPARE(count_candidates(*project_, trial_, {.seed = 4}).total()->count, count.total()->count);
        QVERIFY(list_charges(workspace()).empty() && past_counts(workspace(), trial_).empty());
    }

    void a_real_count_is_charged_noised_and_kept() {
        std::set<std::int64_t> seen;
        for (int round = 0; round < 8; ++round) {
            const auto count = count_candidates(*project_, trial_, {.epsilon = 0.125, .is_real = true});
            QVERIFY(!feasibility_json(count).dump().contains("exact"));
            QCOMPARE(feasibility_json(past_counts(workspace(), trial_).at(0)).dump(), feasibility_json(count).dump());
            seen.insert(*count.sites.at(0).noised);
        }
        QVERIFY(seen.size() > 1);
        const double spent = list_accounts(workspace()).at(1).spent().epsilon;
        QVERIFY(spent > 0.3 && spent < 0.35);

        set_first_passphrase(workspace(), "correct horse");
        Officer(workspace(), "correct horse").set_budget("South", 0.5, {});
        const auto partial = count_candidates(*project_, trial_, {.is_real = true});
        QVERIFY(partial.sites.at(0).noised && !partial.sites.at(1).noised);
        FCM_CONTAINS(partial.sites[1].reason, "South has");
        FCM_CONTAINS(error_of([&] { count_candidates(*project_, trial_, {.epsilon = 11, .is_real = true}); }),
                     "nothing was spent");
        FCM_CONTAINS(error_of([&] { count_candidates(*project_, trial_, {.is_real = true, .seed = 1}); }), "seed");
        QCOMPARE(list_charges(workspace()).size(), 9U);
    }

    void a_count_owes_nothing_to_a_decision_on_other_notes() {
        Review review(*project_);
        const ReviewedNote note = review.load(patient("p1").records.notes.at(0));
        const auto begin = static_cast<std::uint32_t>(note.note.text.find("gout"));
        review.apply(review.decide_everywhere(note, {begin, begin + 4, {}}));
        QCOMPARE(screen_trial(*project_, trial_).count(Prospect::likely), 4 * each_kind);
        QCOMPARE(*count_candidates(*project_, trial_, {}).sites.at(1).exact, each_kind);
    }

    void a_model_learns_from_screening_and_choices() {
        choose("p0", Choice::rejected);
        choose("p4", Choice::rejected);
        choose("p2", Choice::confirmed);
        const Study study{.labels = {eligibility_label("AF, 1")}, .level = 0};
        QCOMPARE(build_cohort(*project_, study).summary().notes_by_label.at(0), (2 * each_kind) - 1);
        QVERIFY(!latest_eligibility_run(workspace(), "AF, 1"));
        const auto run = train(*project_, study, {}).key;
        QVERIFY(latest_eligibility_run(workspace(), "AF, 1") == run);
        Screening screening = screen_trial(*project_, trial_);
        score_with_model(*project_, run, "AF, 1", screening);
        std::ranges::reverse(screening.patients);
        std::ranges::stable_sort(screening.patients, has_higher_model_score);
        QCOMPARE(std::ranges::count(screening.patients | std::views::take(2 * each_kind), Prospect::likely,
                                    &ScreenedPatient::prospect),
                 2 * each_kind);
        FCM_CONTAINS(error_of([&] { score_with_model(*project_, run, "Other", screening); }), "does not predict");
    }

    void the_demo_keeps_its_truly_eligible() {
        FCM_CONTAINS(error_of([&] { check_demo_trials(*project_); }), "Only the demo");
        create_demo(scratch_->path("demo.fcm"), {});
        Project demo(scratch_->path("demo.fcm"));
        const auto checks = check_demo_trials(demo);
        QCOMPARE(checks.size(), 12U);
        std::int64_t eligible = 0;
        std::int64_t found = 0;
        for (const DemoCheck& check : checks) {
            QVERIFY2(check.found > 0.75 * check.eligible && check.ruled_out < 0.05 * check.eligible &&
                         check.likely_eligible > 0.75 * check.likely,
                     check.trial.c_str());
            eligible += check.eligible;
            found += check.found;
        }
        QVERIFY2(found >= 0.9 * eligible, fmt::format("{} of {}", found, eligible).c_str());
    }
};

static const bool registered = test::register_test<TrialsTest>();

} // namespace fcm

#include "trials_test.moc"
