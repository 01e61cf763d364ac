#include "core/federation/sweep.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

#include <future>
#include <nlohmann/json.hpp>

namespace fcm {

using test::invented_study;

class RunTest : public QObject {
    Q_OBJECT

    Cohort cohort_ = test::invented_cohort(2, 800);

private Q_SLOTS:
    void every_kind_of_study_learns_and_repeats_from_its_seed() {
        for (const std::string settings :
             {"", "strategy = 'fedavg'\nprivacy = 'none'", "strategy = 'async'\nlinks = 'munich-tokyo'",
              "secure-sum = true\nsites = 4", "model = 'mlp'", "sampling-rate = 0.2\nlocal-steps = 4"}) {
            const RunResult run = run_study(cohort_, invented_study(settings));
            QVERIFY2(run.scores().macro->value > 0.9, settings.c_str());
            QVERIFY(run.is_finished && run.coverage == Coverage::exact);
            QCOMPARE(run.curves.front().points.back().auroc, run.scores().macro->value);
            QCOMPARE(run.curves.front().points.back().epsilon, run.epsilon);
            QCOMPARE(run.updates.size(), run.sites.size() * run.study.rounds());
            QVERIFY(run_study(cohort_, run.study).weights == run.weights);
        }
        QVERIFY(run_study(cohort_, invented_study("seed = 1")).weights != run_study(cohort_, invented_study()).weights);
    }

    void without_noise_sites_together_equal_one_site_with_all_their_patients() {
        const std::string settings = "privacy = 'none'\nstrategy = 'fedavg'\nsteps = 5\nlearning-rate = 5\n";
        const auto pooled = run_study(cohort_, invented_study(settings + "sites = 1")).weights;
        const auto dealt = run_study(cohort_, invented_study(settings + "sites = 3\nskew = 0.9")).weights;
        for (const auto [one, other] : std::views::zip(pooled, dealt)) {
            QCOMPARE_LT(std::abs(one - other), 1e-4);
        }
    }

    void held_out_patients_do_not_touch_the_model() {
        auto changed = std::make_shared<CohortData>(cohort_.data());
        std::erase_if(changed->patients, [](auto& patient) { return patient.fold == 0 && patient.lot < 0.5; });
        // Scores between steps draw on the same seeded noise, by amounts that their values decide.
        for (const auto* settings : {"steps = 1", "steps = 6\nlocal-steps = 6", "privacy = 'none'"}) {
            QVERIFY(run_study(Cohort(changed), invented_study(settings)).weights ==
                    run_study(cohort_, invented_study(settings)).weights);
        }
    }

    void asynchrony_lets_the_near_site_run_ahead() {
        const auto time_of_step_10 = [&](const std::string& strategy) {
            const auto run = run_study(cohort_, invented_study("links = 'munich-tokyo'\nstrategy = " + strategy));
            return std::ranges::find(run.curves.front().points, 10, &CurvePoint::step)->simulated_seconds;
        };
        QCOMPARE_LT(time_of_step_10("async"), time_of_step_10("fedavg") / 2);
    }

    void events_match_the_result_and_baselines_grow_alongside() {
        std::vector<Curve> curves;
        std::vector<SiteUpdate> updates;
        double furthest = 0;
        double largest_lag = 0;
        const RunObserver observer{.started = [&](const RunResult& outline) { curves = outline.curves; },
                                   .evaluated =
                                       [&](std::size_t curve, const CurvePoint& point) {
                                           curves.at(curve).points.push_back(point);
                                           furthest = std::max(furthest, point.step);
                                           largest_lag = std::max(largest_lag, furthest - point.step);
                                       },
                                   .updated = [&](const SiteUpdate& update) { updates.push_back(update); }};
        const RunResult run = run_study(cohort_, invented_study(), {.baselines = true, .observer = observer});
        QCOMPARE(run.curves.size(), 6U);
        QCOMPARE_GT(run.macro_of(CurveKind::adapted, "Hospital 1")->value, 0.85);
        QVERIFY(run.curves[1].kind == CurveKind::no_privacy && run.curves[3].name == "Hospital 1");
        for (const auto [seen, kept] : std::views::zip(curves, run.curves)) {
            QVERIFY(seen.points == kept.points);
            QCOMPARE(kept.points.back().step, 20);
            QCOMPARE_GT(kept.scores.macro->value, 0.85);
        }
        QCOMPARE_LE(largest_lag, 1);
        QVERIFY(updates == run.updates);
        QVERIFY(run.weights == run_study(cohort_, invented_study()).weights);

        std::map<std::string, std::int64_t> patients;
        for (const GroupScore& group : run.groups) {
            patients[group.dimension] += group.patients;
        }
        QVERIFY(patients == (std::map<std::string, std::int64_t>{{"age", 320}, {"hospital", 320}, {"sex", 320}}));
    }

    void a_run_can_be_paused_stopped_and_cancelled() {
        RunControl control;
        std::promise<void> paused;
        std::atomic<int> updates = 0;
        RunOptions options{.control = &control};
        options.observer.updated = [&](const SiteUpdate&) {
            if (++updates == 6) {
                control.set_paused(true);
                paused.set_value();
            }
        };
        auto running = std::async(std::launch::async, [&] { return run_study(cohort_, invented_study(), options); });
        paused.get_future().wait();
        const auto status = running.wait_for(std::chrono::milliseconds(200));
        const int updates_while_paused = updates;
        control.stop();
        const RunResult run = running.get();
        QVERIFY(status == std::future_status::timeout);
        QCOMPARE(updates_while_paused, 6);
        QVERIFY(!run.is_finished && run.sites[0].steps <= 4 && run.scores().macro);

        std::stop_source cancel;
        RunControl idle;
        idle.set_paused(true);
        RunOptions cancelled{.progress = Progress({}, cancel.get_token()), .control = &idle};
        cancelled.observer.started = [&](const RunResult&) { cancel.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, run_study(cohort_, invented_study(), cancelled));
    }

    void empty_sites_and_an_empty_fold_are_no_fault() {
        const RunResult run = run_study(test::invented_cohort(1, 2), invented_study("sites = 5\nfold = 4"));
        QVERIFY(run.is_finished && !run.scores().macro);
        QVERIFY(run_summary(run)["macro_auroc"].is_null());
        FCM_CONTAINS(test::error_of([&] { run_study(cohort_, invented_study("level = 2")); }), "level");
    }

    void a_run_is_saved_and_reopened() {
        const RunResult run = run_study(cohort_, invented_study("name = 'é'\nsteps = 4"), {.baselines = true});
        const std::string saved = save_run(run);
        QVERIFY(load_run(saved) == run);
        // A field that a later or an earlier version has, or lacks, does no harm.
        auto other = nlohmann::json::parse(saved);
        other["run"]["plan"]["later"] = 1;
        other["run"]["plan"].erase("statistics_share");
        QVERIFY(load_run(other.dump()).weights == run.weights);
        for (const std::string& damaged : {saved.substr(0, saved.size() / 2), std::string("{}"), std::string("[1]")}) {
            QVERIFY(test::error_of([&] { load_run(damaged); }).contains("damaged"));
        }
        const auto summary = run_summary(run);
        QCOMPARE(summary["auroc"]["B"].get<double>(), run.scores().labels[1].auroc->value);
        QCOMPARE(summary["sites"][1]["patients"].get<int>(), 640);
        QVERIFY(summary["rehearsal"] == true && summary["epsilon"] <= 5 && summary["delta"] == 1e-5);
    }

    void each_point_of_a_sweep_is_that_of_a_rehearsal_by_itself() {
        Study study = invented_study();
        for (const SweepPoint& point : sweep({&cohort_, 1}, study, {.epsilons = {0.5, 4, 0.5}})) {
            study.epsilon = point.epsilon;
            QVERIFY(point.auroc && point.auroc == run_study(cohort_, study).scores().macro);
        }
    }

    void a_sweep_reports_as_it_goes_and_recommends() {
        std::vector<SweepPoint> seen;
        const auto points = sweep({&cohort_, 1}, invented_study("real = true\nsecure-sum = true"),
                                  {.epsilons = {0.005, 2, 8, std::numeric_limits<double>::infinity()},
                                   .measured = [&](const SweepPoint& point) { seen.push_back(point); }});
        QVERIFY(points.size() == 4 && seen == points);
        QCOMPARE(most_private(points, 0.88)->epsilon, 2);
        QVERIFY(!most_private(points, 0.999));
        const std::vector<SweepPoint> levels{{0, 1, Auroc{0.9}}, {2, 1, Auroc{0.85}}, {3, 1, {}}, {3, 2, Auroc{0.9}}};
        QCOMPARE(most_private(levels, 0.8)->level, 2);
    }
};

const bool run_test_is_registered = test::register_test<RunTest>();

} // namespace fcm

#include "run_test.moc"
