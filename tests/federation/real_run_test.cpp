#include "core/base/text.h"
#include "core/federation/local/label_choice.h"
#include "core/federation/local/scoring.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

#include <nlohmann/json.hpp>

namespace fcm {
namespace {

Study real_study(const std::string& settings = {}) { return test::invented_study("real = true\n" + settings); }

/// With a third label, which one patient alone has.
CohortData with_rare_label(int fold) {
    CohortData data = test::invented_data(2, 500);
    data.study.labels.clear();
    data.summary.labels.emplace_back("Rare");
    data.patients.push_back({.fold = fold, .notes = {{.labels = {2}}}});
    return data;
}

double exact_auroc(const Cohort& cohort, const RunResult& run) {
    const std::vector labels{0, 1};
    return ExactScorer(cohort.data(), run.study, deal_patients(cohort.data(), run.study, labels), labels, "cpu")
        .macro(run.weights)
        .value();
}

/// With only the choice of labels.
PrivacyPlan plan_of_labels(double noise, double failure_chance) {
    return {.releases = {{.name = "labels",
                          .task = Task::choose_labels,
                          .count = 1'000'000,
                          .noise = noise,
                          .failure_chance = failure_chance}}};
}

} // namespace

class RealRunTest : public QObject {
    Q_OBJECT

    Cohort cohort_ = test::invented_cohort(2, 2000);

private Q_SLOTS:
    void every_hospital_is_charged_once() {
        test::RecordingLedger ledger;
        const RunResult run = run_study(cohort_, real_study("sites = 3\nsecure-sum = true"), {.ledger = &ledger});
        QCOMPARE(ledger.charges.size(), 1U);
        const Charge& charge = ledger.charges.front();
        QVERIFY(charge.hospitals == cohort_.summary().hospitals && charge.is_conditional);
        QVERIFY(charge.price.epsilon == run.epsilon && run.epsilon <= 5 && run.epsilon > 4.99 &&
                charge.price.delta == 1e-5);
        for (const SiteResult& site : run.sites) {
            QVERIFY(site.hospitals == charge.hospitals && site.steps == 20);
        }
    }

    void two_real_runs_differ_in_every_figure() {
        test::RecordingLedger ledger;
        const RunResult one = run_study(cohort_, real_study(), {.ledger = &ledger});
        const RunResult other = run_study(cohort_, real_study(), {.ledger = &ledger});
        QVERIFY(one.coverage == Coverage::paid_for && run_summary(one)["rehearsal"] == false);
        QVERIFY(one.weights != other.weights && one.scores() != other.scores() && one.groups != other.groups);
        QVERIFY(one.sites[0].weight != other.sites[0].weight);
        QVERIFY(one.curves.size() == 1 && one.curves[0].points.size() == 4 && one.groups.size() == 2);
        QCOMPARE_GT(exact_auroc(cohort_, one), 0.85);
    }

    void sizes_are_noised() {
        test::RecordingLedger ledger;
        const Study study = real_study("epsilon = 0.1\nsteps = 1\nsites = 12");
        const RunResult large = run_study(cohort_, study, {.ledger = &ledger});
        Study rehearsal = study;
        rehearsal.real = false;
        QVERIFY(!std::ranges::equal(large.sites, run_study(cohort_, rehearsal).sites, {}, &SiteResult::patients,
                                    &SiteResult::patients));
    }

    void nothing_leaves_unless_the_charge_goes_through() {
        test::RecordingLedger ledger;
        bool has_started = false;
        RunOptions options{.ledger = &ledger, .observer = {.started = [&](const RunResult&) { has_started = true; }}};
        const auto fault = [&](const std::string& settings) {
            return test::error_of([&] { run_study(cohort_, real_study(settings), options); });
        };
        FCM_CONTAINS(fault("epsilon = 11"), "Over budget");
        FCM_CONTAINS(fault("privacy = 'none'"), "Over budget");
        FCM_CONTAINS(fault("device = 'cuda:999'"), "not available");
        FCM_CONTAINS(fault("seed = 1"), "seed");
        options.baselines = true;
        FCM_CONTAINS(fault(""), "baselines");
        options = {};
        FCM_CONTAINS(fault(""), "needs a ledger");
        QVERIFY(!has_started && ledger.charges.empty());
    }

    void a_rehearsal_spends_nothing() {
        test::RecordingLedger ledger;
        run_study(cohort_, test::invented_study("steps = 2"), {.ledger = &ledger});
        QVERIFY(ledger.charges.empty());
    }

    void a_stopped_run_gets_its_last_scores() {
        test::RecordingLedger ledger;
        RunControl control;
        const RunObserver observer{.updated = [&](const SiteUpdate&) { control.stop(); }};
        const RunResult run = run_study(cohort_, real_study("strategy = 'async'"),
                                        {.ledger = &ledger, .control = &control, .observer = observer});
        QVERIFY(!run.is_finished && run.groups.size() == 2);
        QCOMPARE(run.epsilon, ledger.charges.at(0).price.epsilon);
    }

    void a_run_that_breaks_off_keeps_its_model_and_pays_for_what_it_released() {
        test::RecordingLedger ledger;
        int updates = 0;
        const RunOptions options{
            .ledger = &ledger, .observer = {.updated = [&](const SiteUpdate&) { ++updates; }}, .check_patients = [&] {
                if (updates >= 8) {
                    throw Error("Someone has gone.");
                }
            }};
        const RunResult run = run_study(cohort_, real_study(), options);
        QVERIFY(!run.is_finished && run.note == "Someone has gone." && exact_auroc(cohort_, run) > 0.8);
        QCOMPARE(run.epsilon, ledger.charges.at(0).price.epsilon);
        // The fifth step was under way.
        QCOMPARE_LT(std::abs(run.epsilon - epsilon_spent(run.study, run.plan, 5, 0)), 1e-9);
    }

    void a_label_that_one_patient_has_is_not_revealed() {
        for (const int fold : {0, 1}) {
            const Cohort cohort(std::make_shared<CohortData>(with_rare_label(fold)));
            test::RecordingLedger ledger;
            const RunResult run = run_study(cohort, {.real = true}, {.ledger = &ledger});
            QVERIFY(run.labels == std::vector<std::string>({"a", "b"}));
            QVERIFY(!lower_case(save_run(run)).contains("\"rare\""));
            QCOMPARE(run_study(cohort, {.steps = 1}).labels.size(), 3U);
        }
    }

    void a_patients_labels_share_a_length_of_1_and_the_commonest_are_kept() {
        const PrivacyPlan plan = plan_of_labels(1e-6, 1e-6);
        Outlet outlet(plan.releases, 1, 0);
        const auto chosen = [&](int labels, int patients, int with_the_last = 0) {
            CohortData data{.summary = {.labels = std::vector<std::string>(labels)}};
            const auto all = std::views::iota(0, labels) | std::ranges::to<std::vector>();
            data.patients.assign(patients, {.fold = 1, .notes = {{.labels = all}, {.labels = all}}});
            data.patients.insert(data.patients.end(), with_the_last, {.fold = 1, .notes = {{.labels = {labels - 1}}}});
            return choose_labels(data, 0, plan, outlet);
        };
        // The threshold is just over 1.
        QCOMPARE(chosen(9, 3).size(), 0U);
        QCOMPARE(chosen(9, 4).size(), 9U);
        QCOMPARE(chosen(1000, 16).size(), 0U);
        const auto most = chosen(1000, 17, 5);
        QVERIFY(most.size() == most_labels && std::ranges::is_sorted(most) && most.back() == 999);
    }

    void a_lone_label_passes_no_more_often_than_its_share_of_delta() {
        const PrivacyPlan plan = plan_of_labels(5, 0.01 * most_labels);
        Outlet outlet(plan.releases, 1, 0);
        for (const int fold : {0, 1}) {
            CohortData data = with_rare_label(fold);
            data.patients.erase(data.patients.begin(), data.patients.end() - 1);
            int passes = 0;
            for (int trial = 0; trial < 20'000; ++trial) {
                passes += static_cast<int>(choose_labels(data, 0, plan, outlet).size());
            }
            QVERIFY(fold == 0 ? passes == 0 : passes > 140 && passes < 230);
        }
    }
};

const bool real_run_test_is_registered = test::register_test<RealRunTest>();

} // namespace fcm

#include "real_run_test.moc"
