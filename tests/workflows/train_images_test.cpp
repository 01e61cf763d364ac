#include "core/base/files.h"
#include "core/federation/local/partition.h"
#include "core/learning/auroc.h"
#include "core/privacy/accountant.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "core/workflows/report/report.h"
#include "core/workflows/training/experiment.h"
#include "core/workflows/training/train.h"
#include "core/workspace/ledger.h"
#include "core/workspace/runs.h"
#include "tests/support/clinic.h"
#include "tests/support/opt_out.h"
#include "tests/support/radiographs.h"
#include "tests/support/test_main.h"
#include "tests/support/tiny_backbone.h"

namespace fcm {

using test::error_of;

class TrainImagesTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    std::filesystem::path list_;
    std::optional<Project> project_;
    const std::filesystem::path model_file_ = scratch_.path("out/chest.safetensors");

    [[nodiscard]] Study study(const std::string& settings = {}) const {
        Study study = study_from_toml("image-size = 32\nlabels = 'Mass,Fibrosis'\n" + settings, "test");
        study.backbone = scratch_.path("backbone").string();
        return study;
    }

    RunResult trained(const std::string& settings = {}) { return train(*project_, study(settings), {}).result; }

    Cohort cohort() { return build_cohort(*project_, study("features = 'images'")); }

    static std::vector<Prediction> scored(const Model& model, const FileJob& job) {
        std::vector<Prediction> predictions;
        predict_image_files(model, job, [&](Prediction&& one) { predictions.push_back(std::move(one)); });
        return predictions;
    }

private Q_SLOTS:
    void initTestCase() {
        test::write_tiny_backbone(scratch_.path("backbone"));
        scratch_.write("out/config.json", "Of another program");
        list_ = test::write_radiographs(scratch_, 300);
        import_notes(scratch_.path("chest.fcm"), {.paths = {list_}});
        project_.emplace(scratch_.path("chest.fcm"));
    }

    void learns_with_every_strategy() {
        for (const auto* settings :
             {"", "strategy = 'fedavg'\nlocal-steps = 2", "strategy = 'async'\nlinks = 'munich-tokyo'",
              "secure-sum = true", "privacy = 'none'", "sampling-rate = 0.5"}) {
            // The untrained network barely sees the stripes, so the default noise would hide a fault in a strategy.
            const RunResult run = trained(std::string("epsilon = 30\n") + settings);
            QVERIFY2(run.scores().macro->value > 0.95, settings);
            QCOMPARE(run.sites[0].patients + run.sites[1].patients + run.groups[0].patients + run.groups[1].patients,
                     300);
            QVERIFY(load_run(save_run(run)).weights == run.weights && load_run(save_run(run)).shape == run.shape);
        }
    }

    void the_frame_is_noised_and_paid_for() {
        const Study images = study("features = 'images'\nstrategy = 'fedavg'");
        const PrivacyPlan plan = plan_privacy(images, 2);
        const std::vector<GaussianReleases> releases{{plan.in_reply(Task::describe).at(0)->noise},
                                                     {plan.in_reply(Task::describe).at(1)->noise},
                                                     {plan.noise, 1, images.steps}};
        QCOMPARE_LE(pld_epsilon(releases, images.delta), plan.epsilon);
        QCOMPARE_LE(plan.epsilon, images.epsilon);

        const Cohort held = cohort();
        const std::vector labels{0, 1};
        const auto assignments =
            assign_sites({images, images.labels, "", model_shape(held.data(), images, 2), {"North", "South"}});
        const SiteData data = load_site(held.data(), deal_patients(held.data(), images, labels)[0], labels,
                                        assignments[0].terms->shape, "cpu");
        const auto frame = data.descriptions.at("frame").values();
        double squares = 0;
        constexpr int draws = 100;
        for (int seed = 0; seed < draws; ++seed) {
            Site site(assignments[0], data, Outlet(assignments[0].terms->plan.releases, seed, 0));
            const auto sent = decode_reply(
                site.answer(encode({.heading = {assignments[0].terms->digest(), Task::describe, 1}})).bytes());
            for (const auto [noised, exact] : std::views::zip(sent.releases.at(1).values(), frame)) {
                squares += std::pow(noised - exact, 2);
            }
        }
        QCOMPARE_LT(std::abs((std::sqrt(squares / draws / frame.size()) / releases[1].noise) - 1), 0.06);
    }

    void a_real_run_is_charged_and_reported() {
        const RunResult run = trained("real = true\nepsilon = 2");
        for (const Account& account : list_accounts(project_->workspace())) {
            QVERIFY(account.spent().epsilon > 1.6 && account.spent().epsilon < 2);
        }
        QVERIFY(run.is_covered());
        FCM_CONTAINS(run.sites[0].sent[0].what, "mean features");
        const auto html = report_html(build_report(*project_, {.edition = Edition::internal}));
        FCM_CONTAINS(html, "600 images of 300 patients");
        FCM_CONTAINS(html, "Images are not masked");
    }

    void features_are_worked_out_once() {
        trained();
        Transaction undone(project_->workspace());
        project_->workspace().run("UPDATE image_features SET features = zeroblob(length(features))");
        QCOMPARE(cohort().data().patients[0].notes[0].pooled, std::vector<float>(24));
    }

    void an_exported_model_scores_as_the_run_did() {
        for (const std::string tuning : {"head", "last-block", "whole"}) {
            const RunResult run = trained("steps = 3\ntuning = '" + tuning + "'");
            QCOMPARE(run.shape.tuned > 0, tuning != "head");
            const auto key = list_runs(project_->workspace()).size();
            const auto card = read_file(export_model(project_->workspace(), key, model_file_).card);
            FCM_CONTAINS(card, "| backbone | backbone |");
            QVERIFY(!card.contains("| level |"));

            const Cohort held = build_cohort(*project_, run.study);
            const CohortPatient* first = &held.data().patients.front();
            const auto logits = load_patients(held.data(), {&first, 1}, std::vector{0, 1}, run.shape, "cpu")
                                    .learner->logits(calibrated(run.shape, run.weights, run.calibration));
            const auto film = scratch_.path(fmt::format("scans/films/{}.png", first->notes.front().image - 1));
            const auto scores = scored(load_model(model_file_), {.paths = {film}}).at(0).scores;
            QCOMPARE(scores.size(), 2UZ);
            for (const auto [score, logit] : std::views::zip(scores, logits)) {
                QCOMPARE_LT(std::abs(std::log(score / (1 - score)) - logit), 1e-3);
            }
        }
    }

    void scores_a_list_a_folder_and_a_workspace_alike() {
        const Model model = model_of(project_->workspace(), trained());
        const auto listed = scored(model, {.paths = {list_}});
        QCOMPARE(listed.size(), 600UZ);
        QCOMPARE(listed[6].patient_id, "P3");
        std::vector<Prediction> stored;
        predict_workspace(model, *project_, [&](Prediction&& one) { stored.push_back(std::move(one)); });
        QVERIFY(stored[6].id == listed[6].id && stored[6].scores == listed[6].scores);

        scratch_.write("new/a.png", to_png(test::invented_picture(1000, true, false, 64)));
        scratch_.write("new/b.png", to_png(test::invented_picture(1001, false, false, 64)));
        scratch_.write("new/c.png", "damaged");
        scratch_.write("new/readme.txt", "Not an image");
        std::vector<Skipped> skipped;
        const auto found = scored(model, {.paths = {scratch_.path("new")},
                                          .skipped = [&](Skipped&& one) { skipped.push_back(std::move(one)); }});
        QVERIFY(found.size() == 2 && found[0].scores[0] > found[1].scores[0]);
        QVERIFY(skipped.size() == 1 && skipped[0].origin.ends_with("c.png"));
        FCM_CONTAINS(error_of([&] { scored(model, {.paths = {scratch_.write("notes.csv", "text\nAsthma.\n")}}); }),
                     "The model scores images");
    }

    void a_changed_or_missing_backbone_is_named() {
        const RunResult run = trained();
        test::write_tiny_backbone(scratch_.path("backbone"), 2);
        FCM_CONTAINS(error_of([&] { model_of(project_->workspace(), run); }), "no longer has the weights");
        test::write_tiny_backbone(scratch_.path("backbone"));
        FCM_CONTAINS(error_of([&] { train(*project_, {.backbone = "nobody/nothing"}, {}); }),
                     "backbone download nobody/nothing");
        FCM_CONTAINS(error_of([&] { train(*project_, {.features = FeatureKind::words}, {}); }), "no notes");
        FCM_CONTAINS(error_of([&] { audit_study(*project_, study(), {}); }), "for studies of notes");
    }

    void runs_the_papers_experiment() {
        Study paper = paper_study(project_->workspace(), study());
        QVERIFY(paper.uses_images() && paper.steps == 100 && paper.skew == 0.7);
        paper.steps = 10;
        const Experiment experiment = run_experiment(*project_, paper, {.folds = 2});
        QVERIFY(experiment.trials.size() == 7 && experiment.strategies.size() == 4 && !experiment.compares_on_demo);
        const PrivacyTrial& trial = experiment.trials[2];
        QVERIFY(trial.privacy == Mechanism::patient && trial.epsilon == 5);

        std::vector<RunResult> runs;
        for (paper.fold = 0; paper.fold < 2; ++paper.fold) {
            paper.seed = paper.fold;
            runs.push_back(run_study(cohort(), paper, {.baselines = true}));
        }
        const auto score = [&](int fold, int curve) { return runs[fold].curves[curve].scores.macro->value; };
        QCOMPARE(trial.federation.value, (score(0, 0) + score(1, 0)) / 2);
        QCOMPARE_LT(std::abs(*trial.federation.margin - (12.706 * std::abs(score(0, 0) - score(1, 0)) / 2)), 1e-9);
        QCOMPARE(trial.alone[0].value, (score(0, 2) + score(1, 2)) / 2);
        QCOMPARE_LT(
            std::abs(trial.federation.value - std::max(trial.alone[0].value, trial.alone[1].value) - trial.gain.value),
            1e-9);
        QCOMPARE(trial.bytes, runs[0].bytes);
        QCOMPARE(experiment_json(experiment)["images"].get<int>(), 600);
    }

    void beside_notes_images_must_be_asked_for() {
        import_notes(scratch_.path("chest.fcm"), {.paths = {scratch_.write("clinic.csv", test::clinic_csv(60))}});
        FCM_CONTAINS(error_of([&] { trained(); }), "No note has the label");
        test::opt_out(*project_, {"P0", "P1"});
        QCOMPARE(cohort().summary().patients, 298);
    }
};

const bool registered_train_images = test::register_test<TrainImagesTest>();

} // namespace fcm

#include "train_images_test.moc"
