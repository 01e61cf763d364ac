#include "core/base/files.h"
#include "core/workflows/models/adapt_model.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/models/prediction_output.h"
#include "core/workflows/models/study_knowledge.h"
#include "core/workflows/remote/offer_evidence.h"
#include "core/workflows/remote/remote_evaluation.h"
#include "core/workspace/runs.h"
#include "tests/support/clinic.h"
#include "tests/support/test_main.h"
#include "tests/workflows/hub_bench.h"

using namespace fcm;
using namespace fcm::test;

/// From a label's name to a model that a hospital has adapted, measured and explained.
class JoiningTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const std::filesystem::path workspace_ = scratch_.path("clinic.fcm");
    const std::filesystem::path file_ = scratch_.path("model.safetensors");
    std::optional<Project> project_;

    double auroc_of(const Study& study) { return train(*project_, study, {}).result.scores().macro->value; }

    Model exported(const Study& study) {
        export_model(project_->workspace(), train(*project_, study, {}).key, file_);
        return load_model(file_);
    }

    static std::int64_t launch_at(HubBench& bench, const Consortium& all, const Offer& draft,
                                  const std::vector<std::string>& sites) {
        Workspace desk(all.desk);
        Operator hub = bench.office();
        return launch_offer(desk, hub, draft, sites);
    }

private Q_SLOTS:
    void initTestCase() {
        import_notes(workspace_, {.paths = {scratch_.write("clinic.csv", clinic_csv(900))}});
        project_.emplace(workspace_);
    }

    void every_computer_has_the_same_knowledge() {
        // A processor that gives other bytes could not train with the others.
        QCOMPARE(knowledge_of(*project_, {.labels = {"Heart", "Lung"}})->digest(), "2d0ee36186931073619f034d8abc6bcd");
        QCOMPARE(knowledge_of(*project_, {.labels = {"HEART", "lung"}})->digest(), "2d0ee36186931073619f034d8abc6bcd");
    }

    void a_name_or_a_description_does_the_work_that_noise_would_drown() {
        const auto mean = [&](Study study) {
            double sum = 0;
            for (const std::uint64_t seed : {0, 1, 2, 3}) {
                study.seed = seed;
                sum += auroc_of(study) / 4;
            }
            return sum;
        };
        const double plain = mean({.epsilon = 0.02, .knowledge = KnowledgeUse::none});
        const double named = mean({.epsilon = 0.02});
        QCOMPARE_GT(named, plain + 0.1);

        const auto nearest = [&](const Study& study) {
            const auto knowledge = knowledge_of(*project_, study);
            const auto column = std::ranges::max_element(knowledge->closeness) - knowledge->closeness.begin();
            return std::string(project_->vocabulary().name(
                ConceptFeatures(project_->vocabulary(), 1).listed().at(column - first_listed_column)));
        };
        FCM_CONTAINS(nearest({.labels = {"L1"}, .descriptions = "l1 = xyzzy; glaucoma"}), "glaucoma");
        FCM_CONTAINS(error_of([] { validate(Study{.labels = {"A"}, .descriptions = "B=gout"}); }), "B=gout");
    }

    void a_misleading_description_is_not_followed() {
        QCOMPARE_GT(
            auroc_of({.labels = {"Heart", "Lung"},
                      .descriptions = "Heart=asthma; pneumonia; lung disease|Lung=heart failure; angina; arrhythmia",
                      .epsilon = 2}),
            0.97);
    }

    void the_exported_features_and_weights_give_the_scores() {
        const Model model = exported({});
        QVERIFY(model.is_calibrated);
        std::vector<Prediction> scored;
        predict_files(model, {.paths = {scratch_.write("new.csv", "text\nHas asthma. No angina.\n")}},
                      make_annotator({}), [&](Prediction&& prediction) { scored.push_back(std::move(prediction)); });
        const auto json =
            nlohmann::json::parse(prediction_record(model, scored.at(0), {.reasons = 1000, .has_features = true}));
        double logit = model.weights.back() * ModelShape::bias_input;
        for (const auto& reason : json["reasons"]["Lung"]) {
            logit += reason["effect"].get<double>();
            QVERIFY(std::ranges::contains(json["features"]["columns"], reason["column"]));
        }
        QCOMPARE_LT(std::abs(probability_of(logit) - json["scores"]["Lung"].get<double>()), 1e-5);
        FCM_CONTAINS(json["reasons"]["Lung"].dump(), "lung disease");
        QVERIFY(drivers_in_words(heaviest_concepts(model, 0, 10)).contains("heart"));
        FCM_CONTAINS(read_file(scratch_.path("model.card.md")), "### Training versus evaluation");
        FCM_CONTAINS(error_of([&] { heaviest_concepts(exported({.model = ModelKind::mlp}), 0, 1); }), "linear model");
    }

    void evaluation_agrees_with_the_run_and_between_files_and_workspace() {
        const SavedRun run = train(*project_, {.epsilon = 0.1, .knowledge = KnowledgeUse::none, .fold = 2}, {});
        export_model(project_->workspace(), run.key, file_);
        const Model model = load_model(file_);
        const auto macro = [](const ModelEvidence& evidence) { return evidence.groups.front().auroc.macro->value; };
        QCOMPARE_LT(std::abs(macro(evaluate_on_workspace(model, *project_, {.is_held_out = true})) -
                             run.result.scores().macro->value),
                    1e-6);
        const ModelEvidence here = evaluate_on_workspace(model, *project_, {});
        const ModelEvidence files = evaluate_on_files(model, {.paths = {scratch_.path("clinic.csv")}}, {}, 0.5);
        QCOMPARE(macro(files), macro(here));
        QVERIFY(files.groups.size() == 3 && files.groups.front().patients == 900 && here.groups.at(1).name == "North");
        const auto other = scratch_.write("other.csv", "text,labels\nHas gout.,Joints\n");
        FCM_CONTAINS(error_of([&] { evaluate_on_files(model, {.paths = {other}}, {}, 0.5); }),
                     "any of the model's labels");
    }

    void adapting_mends_a_drowned_model_and_marks_it() {
        for (const Study& study : {Study{.knowledge = KnowledgeUse::none}, Study{.features = FeatureKind::words},
                                   Study{.model = ModelKind::mlp}}) {
            Study drowned = study;
            drowned.epsilon = 0.01;
            const auto adapted_file = scratch_.path("adapted.safetensors");
            const AdaptedModel adapted = adapt_model(exported(drowned), *project_, adapted_file);
            QVERIFY(adapted.given < 0.9 && adapted.own_share > 0.4);
            const Model model = load_model(adapted_file);
            QVERIFY(!model.is_covered && model.privacy.starts_with("NOT COVERED BY ε"));
            const GroupEvidence everyone = evaluate_on_workspace(model, *project_, {}).groups.front();
            QCOMPARE_GT(everyone.auroc.macro->value, 0.97);
            QCOMPARE_LT(std::abs(everyone.labels[0].mean_score - everyone.labels[0].prevalence), 0.05);
            FCM_CONTAINS(error_of([&] { evaluate_on_workspace(model, *project_, {.is_held_out = true}); }), "held out");
        }
    }

    void a_site_alone_has_no_noise() {
        const auto alone = [&](double epsilon) {
            const RunResult run = train(*project_, {.epsilon = epsilon}, {.options = {.baselines = true}}).result;
            return run.macro_of(CurveKind::site_alone, "North").value();
        };
        QVERIFY(alone(0.01) == alone(5) && alone(0.01).value > 0.99);
    }

    void a_profile_is_paid_for_once() {
        const auto pays = [](const RunResult& run) { return run.plan.deviation("context") > 0; };
        const Study study{.labels = {"Heart"}, .strategy = Strategy::context_aware, .epsilon = 1, .real = true};
        QVERIFY(!pays(train(*project_, {}, {}).result));
        std::string forecast;
        const RunResult first =
            train(*project_, study, {.forecast = [&](const std::string& words) { forecast = words; }}).result;
        FCM_CONTAINS(forecast, "expect a 95% interval");
        const RunResult second = train(*project_, study, {}).result;
        QVERIFY(pays(first) && !pays(second) && second.plan.noise < first.plan.noise);
        QCOMPARE_LT(std::abs(second.sites[0].quality - first.sites[0].quality), 1e-3);
        QVERIFY2(pays(train(*project_, {.sites = 2, .strategy = Strategy::context_aware}, {}).result), "Other sites");
    }

    void each_site_gets_the_model_and_another_evaluates_it() {
        const Consortium three(3);
        HubBench bench(three);
        Project desk(three.desk);
        const Offer draft = draft_offer(desk, OfferKind::train, {.labels = {"Heart", "Lung"}, .steps = 6});
        const auto run = launch_at(bench, three, draft, {"Munich", "Tokyo"});
        const std::string hash = bench.finish(run).hash;
        // Neither an outage at the end nor a restart loses it.
        bench.restart();
        bench.turns(2);
        Operator office = bench.office();
        const SavedRun saved = fetch_remote_run(desk.workspace(), office, run);
        const auto shared = export_model(desk.workspace(), {}, file_);
        for (const int site : {0, 1}) {
            Workspace workspace(three.sites[site]);
            QCOMPARE(list_runs(workspace).size(), 1UZ);
            const auto own = export_model(workspace, {}, scratch_.path("site.safetensors"));
            QVERIFY(own.is_covered && own.sha256 == shared.sha256);
        }
        Workspace outsider(three.sites[2]);
        QVERIFY(list_runs(outsider).empty());
        Hub other(three.hub, {});
        QVERIFY(other.serve(three.members[2].credentials.certificate, "result", {{{"hash", hash}}}).data.empty());

        FCM_CONTAINS(error_of([&] { sites_to_evaluate(saved.result, office.status(), {"tokyo"}); }),
                     "trained this model");
        const auto asked = launch_at(bench, three, draft_evaluation(saved.result, question_study(1)),
                                     sites_to_evaluate(saved.result, office.status(), {}));
        const ModelEvidence noised = read_remote_evaluation(desk.workspace(), bench.finish(asked), 0.5);
        Project zurich(three.sites[2]);
        const Auroc exact = *evaluate_on_workspace(load_model(file_), zurich, {}).groups.front().auroc.macro;
        QCOMPARE(noised.groups.at(1).name, "Zurich");
        QCOMPARE_LT(std::abs(noised.groups.front().auroc.macro->value - exact.value), 0.2);
        QVERIFY(three.has_spent(2, 1) && three.has_spent(0, 5));
        FCM_CONTAINS(error_of([&] { draft_evaluation(train(*project_, {}, {}).result, {}); }), "not covered");
    }

    void a_site_is_told_whether_joining_pays_and_declines_other_knowledge() {
        const Consortium two(2);
        HubBench bench(two);
        Project desk(two.desk);
        Project munich(two.sites[0]);
        const auto offer_at = [&](double epsilon) {
            return bench.office().address(
                draft_offer(desk, OfferKind::train,
                            {.labels = {"Heart", "Lung"}, .epsilon = epsilon, .knowledge = KnowledgeUse::none}),
                {});
        };
        FCM_CONTAINS(gather_evidence(munich, offer_at(5)).outlook, "Likely");
        FCM_CONTAINS(gather_evidence(munich, offer_at(0.01)).outlook, "Unlikely");
        QVERIFY(two.has_spent(0, 0));

        Offer draft = draft_offer(desk, OfferKind::train, {.labels = {"Heart", "Lung"}});
        draft.knowledge = "other";
        FCM_CONTAINS(bench.service(0).consider(bench.office().address(draft, {})).reason, "public knowledge");
    }

    void a_hub_cannot_lower_the_epsilon_of_a_sites_copy() {
        const Consortium two(2);
        HubBench bench(two);
        bench.tap = [](int site, std::string_view method, const Message& request, const auto& deliver) {
            Message answer = deliver(request);
            if (method == "result") {
                RunResult run = load_run(answer.data);
                run.epsilon = 0.1;
                run.weights.front() = site == 0 ? 0 : std::nanf("");
                answer.data = save_run(run);
            }
            return answer;
        };
        bench.finish(bench.launch({.steps = 2}));
        bench.turns(2);
        Workspace munich(two.sites[0]);
        Workspace tokyo(two.sites[1]);
        QCOMPARE_GT(open_run(munich, 1).epsilon, 4.9);
        QVERIFY(list_runs(tokyo).empty());
    }
};

static const bool registered = register_test<JoiningTest>();

#include "joining_test.moc"
