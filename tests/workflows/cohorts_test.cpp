#include "core/base/files.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/cohorts/table_output.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/remote/remote_table.h"
#include "core/workflows/training/train.h"
#include "core/workflows/trials/feasibility.h"
#include "core/workspace/confirmations.h"
#include "tests/support/test_main.h"
#include "tests/workflows/hub_bench.h"

namespace fcm {

using namespace test;

class CohortsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::filesystem::path wards_ = scratch_.path("wards.fcm");
    const Study readmission_{.index = "had discharge",
                             .outcome = "had admission",
                             .horizon = "30 days",
                             .as_of = "2025-01-01",
                             .privacy = Mechanism::none};

    static double auroc_of(Project& project, const Study& study) {
        return train(project, study, {}).result.scores().macro.value().value;
    }

    static std::string stays(std::string_view hospital, int first, int end) {
        std::string csv = "patient_id,hospital,kind,date,end,description\n";
        for (int patient = first; patient < end; ++patient) {
            const auto add = [&](std::string_view row) { csv += fmt::format("p{},{},{}\n", patient, hospital, row); };
            add("encounter,2024-03-01,2024-03-05,Inpatient");
            add(patient % 4 == 0 ? "diagnosis,2023-01-01,,Heart failure" : "diagnosis,2023-01-01,,Eczema");
            if (patient % 4 == 0) {
                add("encounter,2024-03-20,2024-03-22,Inpatient");
            }
            // On the index date and after it, each tells who will have sepsis.
            if (patient % 3 == 0) {
                add("diagnosis,2024-03-05,,Asthma");
                add("diagnosis,2024-03-15,,Sepsis");
            }
        }
        return csv;
    }

private Q_SLOTS:
    void initTestCase() {
        std::string notes = "patient_id,hospital,date,age,labels,text\n";
        for (int patient = 0; patient < 600; ++patient) {
            notes += fmt::format(
                "p{},{},2024-03-02,{},{},Seen on the ward.{}\n", patient, patient < 300 ? "North" : "South",
                patient % 5 == 0 ? "" : std::to_string(21 + (2 * (patient % 35))), patient % 4 == 0 ? "Heart" : "",
                std::array{" Has HIV.", " Has syphilis.", ""}.at(patient < 4 ? 0 : 1 + (patient % 2)));
            if (patient % 3 == 0) {
                notes += fmt::format("p{},{},2024-03-05,,,Has gout.\n", patient, patient < 300 ? "North" : "South");
            }
        }
        import_notes(wards_,
                     {.paths = {scratch_.write("notes.csv", notes), scratch_.write("north.csv", stays("North", 0, 300)),
                                scratch_.write("south.csv", stays("South", 300, 600))}});
    }

    void met_and_unknown_are_counted_apart() {
        Project project(wards_);
        const auto cells = describe_cohort(project, {{{}, {"age >= 65", "age < 65"}}}).figures.all.cells;
        QCOMPARE(cells[0].met.count + cells[1].met.count + cells[0].unknown.count, 600);
        QVERIFY(cells[0].unknown.count == 120 && cells[1].unknown.count == 120);

        const auto count_of = [&](std::string_view criterion, int level) {
            const auto key =
                add_trials(project.workspace(), read_trials(fmt::format("Inclusion Criteria:\n- {}", criterion),
                                                            criterion, project.vocabulary()))
                    .keys.front();
            return count_candidates(project, key, {.epsilon = 100, .level = level});
        };
        QCOMPARE(count_of("HIV infection", 0).total()->count, 4);
        const Feasibility masked = count_of("HIV infection", 1);
        QVERIFY(masked.total()->count <= 4 &&
                masked.total()->count + masked.total(&SiteCount::noised_unknown)->count >= 4);
        QCOMPARE(count_of("Age 65 or older", 0).total()->count + count_of("Age under 65", 0).total()->count, 480);
    }

    void a_person_at_two_hospitals_counts_once_with_their_whole_chart() {
        const auto path = scratch_.path("two.fcm");
        import_notes(
            path,
            {.paths = {scratch_.write(
                 "two.csv", "nhs_number,hospital,text\n9434765919,North,Has asthma.\n9434765919,South,Has gout.\n")}});
        Project project(path);
        TableRequest request{{{}, {R"(has "asthma" and has "gout")"}, TableGrouping::hospital}, TableKind::rehearsal};
        const TableFigures exact = *describe_cohort(project, request).exact;
        QVERIFY(exact.all.patients.count == 1 && exact.groups[0].cells[0].met.count == 1 &&
                exact.groups[1].patients.count == 0);
        request.hospitals = {"South"};
        QCOMPARE(describe_cohort(project, request).exact->all.cells[0].met.count, 0);
    }

    void a_curve_starts_at_each_patient_s_own_index_date() {
        Project project(wards_);
        const TableQuestion question{{"", "had discharge", "had admission", "30 days", "2025-01-01"},
                                     {R"(had "sepsis")", R"(had "asthma")"}};
        const TableColumn all = describe_cohort(project, {question}).figures.all;
        QVERIFY(all.cells[0].met.count == 0 && all.cells[1].met.count == 200);
        QCOMPARE(all.curve.size(), 2U);
        QVERIFY(all.curve[0].day == 15 && all.curve[0].survival == 0.75 && all.curve[1].lost == 450);
    }

    void a_real_table_is_one_charge_and_nothing_exact_is_saved_with_it() {
        Project project(wards_);
        confirm_names(project.workspace());
        TableRequest request{
            {{"", "had discharge", "died", "1 year"}, {R"(mentions "<b>=x")", "is female"}, TableGrouping::age, true},
            TableKind::rehearsal,
            1};
        QVERIFY(describe_cohort(project, request).exact);
        QVERIFY(list_charges(project.workspace()).empty());
        request.kind = TableKind::real;
        const CohortTable table = describe_cohort(project, request);
        const auto charges = list_charges(project.workspace());
        QVERIFY(charges.size() == 1 && std::abs(charges.front().charge.price.epsilon - 1) < 1e-3);
        CohortTable kept = past_tables(project.workspace()).at(0);
        kept.estimate();
        QCOMPARE(table_json(kept), table_json(table));
        QVERIFY(!table_json(table).contains("exact") && !table_json(table).contains("seed"));
        for (const auto* name : {"t.csv", "t.html", "t.svg", "t.json", "t.csv"}) {
            save_table(project.workspace(), table, scratch_.path(name));
        }
        FCM_CONTAINS(read_file(scratch_.path("t.html")), "&lt;b&gt;=x");
        QVERIFY_THROWS_EXCEPTION(Error, save_table(project.workspace(), table, scratch_.path("notes.csv")));
    }

    void an_outcome_is_learnt_only_from_before_the_index_date() {
        Project project(wards_);
        QCOMPARE_GT(auroc_of(project, readmission_), 0.99);
        Study sepsis = readmission_;
        sepsis.outcome = R"(had "sepsis")";
        QCOMPARE_LT(auroc_of(project, sepsis), 0.65);
        sepsis.index = "2024-03-06";
        QCOMPARE_GT(auroc_of(project, sepsis), 0.99);
    }

    void a_diagnosis_is_no_feature_before_it_was_recorded() {
        std::string csv = "patient_id,kind,date,end,recorded_date,description\n";
        for (int patient = 0; patient < 400; ++patient) {
            csv += fmt::format("p{},encounter,2024-03-01,2024-03-05,,Inpatient\n", patient);
            if (patient % 4 == 0) {
                csv += fmt::format("p{0},encounter,2024-03-20,2024-03-22,,Inpatient\np{0},diagnosis,2024-03-02,,2024-"
                                   "03-20,Pneumonia\n",
                                   patient);
            }
        }
        import_notes(scratch_.path("late.fcm"), {.paths = {scratch_.write("late.csv", csv)}});
        Project project(scratch_.path("late.fcm"));
        QCOMPARE_LT(auroc_of(project, readmission_), 0.6);
    }

    void a_death_around_the_index_date_is_never_a_survival() {
        import_notes(scratch_.path("deaths.fcm"),
                     {.paths = {scratch_.write(
                          "deaths.csv",
                          "patient_id,kind,date,end,description\n1,encounter,2020-03-01,2020-03-11,Inpatient\n"
                          "1,death,2020-03-10,,\n2,encounter,2020-09-01,2020-09-11,Inpatient\n2,death,2020,,\n")}});
        Project project(scratch_.path("deaths.fcm"));
        const TableColumn all = describe_cohort(project, {{{"", "had discharge", "died", "30 days"}}}).figures.all;
        QVERIFY(all.untold.count == 1 && all.curve.at(0).survival == 0);
    }

    void a_study_reads_the_facts_of_no_hospital_that_does_not_pay() {
        std::string notes = "nhs_number,hospital,labels,text\n";
        std::string facts = "nhs_number,hospital,diagnosis\n";
        for (int patient = 0; patient < 400; ++patient) {
            notes += fmt::format("94347{:05},North,{},Seen on the ward.\n", patient, patient % 2 == 0 ? "Heart" : "");
            facts += fmt::format("94347{:05},South,{}\n", patient, patient % 2 == 0 ? "angina" : "gout");
        }
        import_notes(scratch_.path("apart.fcm"),
                     {.paths = {scratch_.write("letters.csv", notes), scratch_.write("codes.csv", facts)}});
        Project project(scratch_.path("apart.fcm"));
        Study study{.labels = {"Heart"}, .privacy = Mechanism::none};
        QCOMPARE_LT(auroc_of(project, study), 0.6);
        study.cohort = "is alive";
        QCOMPARE_GT(auroc_of(project, study), 0.9);
        QCOMPARE(build_cohort(project, study).summary().hospitals.size(), 2U);
    }

    void a_real_table_waits_until_shared_ids_are_explained() {
        import_notes(scratch_.path("alike.fcm"),
                     {.paths = {scratch_.write("alike.csv", stays("North", 0, 40) + stays("South", 0, 40))}});
        Project project(scratch_.path("alike.fcm"));
        const TableRequest request{{{}, {"is alive"}}, TableKind::real, 8};
        QVERIFY_THROWS_EXCEPTION(Error, describe_cohort(project, request));
        QVERIFY(list_charges(project.workspace()).empty());
        confirm_shared_ids(project.workspace(), SharedIds::one_person);
        QCOMPARE_LT(std::abs(describe_cohort(project, request).figures.all.patients.count - 40), 15);
    }

    void a_patient_who_was_not_followed_to_the_horizon_is_no_negative() {
        Project project(wards_);
        Study study = readmission_;
        QCOMPARE(build_cohort(project, study).summary().patients, 600);
        study.as_of.clear();
        QCOMPARE(build_cohort(project, study).summary().patients, 150);
    }

    void codes_are_features_and_predict_sees_them_in_files_as_in_a_workspace() {
        Project project(wards_);
        QCOMPARE_LT(auroc_of(project, {.labels = {"Heart"}, .privacy = Mechanism::none, .sources = Sources::notes}),
                    0.9);
        for (const Study& study : {Study{.labels = {"Heart"}, .privacy = Mechanism::none}, readmission_}) {
            const SavedRun run = train(project, study, {});
            QCOMPARE_GT(run.result.scores().macro->value, 0.9);
            const Model model =
                load_model(scratch_.write("model", encode_model(model_of(project.workspace(), run.result))));
            std::array<std::multimap<std::string, float>, 2> scores;
            const auto into = [&](int side) {
                return [&, side](Prediction&& each) { scores.at(side).emplace(each.patient_id, each.scores.at(0)); };
            };
            predict_workspace(model, project, into(0));
            predict_files(
                model, {.paths = {scratch_.path("notes.csv"), scratch_.path("north.csv"), scratch_.path("south.csv")}},
                make_annotator({}), into(1));
            QCOMPARE(scores[0].size(), study.outcome.empty() ? 800U : 600U);
            QVERIFY(scores[0] == scores[1]);
        }
    }

    void a_real_run_does_not_show_that_a_hospital_has_nobody_in_the_cohort() {
        Project project(wards_);
        const Study study{.cohort = R"(has "HIV infection")",
                          .index = "had discharge",
                          .outcome = "died",
                          .horizon = "1 year",
                          .epsilon = 1,
                          .steps = 4,
                          .real = true};
        const RunResult run = train(project, study, {.allows_absent_labels = true}).result;
        QVERIFY(run.is_finished && run.sites.size() == 2);
    }

    void a_table_goes_through_the_hub_by_each_site_s_policy() {
        const Consortium three(3);
        HubBench bench(three);
        Project desk(three.desk);
        const auto ask = [&](const TableQuestion& question, double epsilon) {
            return bench.finish(bench.launch_draft(draft_table(desk, question, {.epsilon = epsilon})), 8);
        };
        const RunStatus run = ask({{}, {R"(has "asthma")", "age > 50"}, TableGrouping::hospital}, 1);
        const CohortTable table = keep_remote_table(desk.workspace(), run);
        QCOMPARE(table.figures.groups.size(), 3U);
        QCOMPARE_LT(std::abs(table.figures.all.patients.count - 900), 100);
        QVERIFY(three.has_spent(0, 1) && three.has_spent(2, 1));
        keep_remote_table(desk.workspace(), run);
        QCOMPARE(past_tables(desk.workspace()).size(), 1U);

        for (const auto& [question, epsilon, objection] :
             std::initializer_list<std::tuple<TableQuestion, double, std::string>>{
                 {{{}, {R"(has "asthma")"}}, 2, "above the policy"},
                 {{{R"(has "HIV infection")"}}, 1, "HIV"},
                 {{{}, {R"(had "asthma" after "syphilis")"}}, 1, "syphilis"},
                 {{{}, {R"(had code "B20")"}}, 1, "B20"},
                 {{{"", R"(had "asthma")", "died", "1 year"}}, 1, "death"}}) {
            FCM_CONTAINS(ask(question, epsilon).sites.front().reason, objection);
        }
        FCM_CONTAINS(bench.finish(bench.launch({.cohort = R"(has "gout")"}), 8).sites.front().reason, "gout");
        QVERIFY(three.has_spent(0, 1));
        // Nobody is both, and the sites train all the same.
        QCOMPARE(
            bench.finish(bench.launch({.cohort = R"(has "asthma" and not has "asthma")", .epsilon = 1, .steps = 4}))
                .state,
            RunState::finished);
    }
};

static const bool registered = test::register_test<CohortsTest>();

} // namespace fcm

#include "cohorts_test.moc"
