#include "core/base/files.h"
#include "core/learning/features.h"
#include "core/vocabulary/recipe.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/training/train.h"
#include "core/workspace/runs.h"
#include "tests/workflows/golden.h"

using namespace fcm;
using namespace fcm::test;

/// Models and saved runs go on predicting once the standard vocabulary has other concepts, in another order.
class LaterVocabularyTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    AnnotatorChoice later_;

    static std::vector<float> scores(const Model& model, const std::filesystem::path& notes,
                                     const AnnotatorChoice& choice) {
        std::vector<float> all;
        predict_files(model, {.paths = {notes}}, make_annotator(choice),
                      [&](const Prediction& prediction) { all.append_range(prediction.scores); });
        return all;
    }

    static bool agree(const std::vector<float>& one, const std::vector<float>& other) {
        return !one.empty() && std::ranges::equal(one, other, [](float a, float b) { return std::abs(a - b) < 1e-5; });
    }

private Q_SLOTS:
    void initTestCase() {
        later_.vocabulary = scratch_.path("later.fcmv");
        std::string list = "term,parent\nthetopathy,SKIN_DISORDER\n";
        for (char kind = 'a'; kind <= 'z'; ++kind) {
            list += fmt::format("{0}{0}{0} thetopathy,thetopathy\n", kind);
        }
        const auto terms = scratch_.write("terms.csv", list);
        compile_vocabulary({standard_vocabulary_sources(), {terms}}, later_.vocabulary);
        const auto now = open_vocabulary({});
        const auto later = open_vocabulary(later_);
        QVERIFY(later->fingerprint() != now->fingerprint());
        QVERIFY(ConceptFeatures(*later, 1).listed_ids() != ConceptFeatures(*now, 1).listed_ids());
    }

    void a_model_of_release_0_1_gives_the_same_scores() {
        const Unpacked files("models.zip");
        for (const std::string name : {"concepts-0", "concepts-1", "mlp", "words"}) {
            const Model model = load_model(files.path(name + ".safetensors"));
            QVERIFY2(agree(scores(model, files.path("notes.csv"), later_), scores(model, files.path("notes.csv"), {})),
                     name.c_str());
        }
    }

    void saved_runs_and_their_exported_models_give_the_same_scores() {
        const Unpacked files("workspace.zip");
        const auto notes = scratch_.write("new.csv", "text\nHas angina and heart failure.\nHas asthma. No gout.\n");
        Project project(files.path("study.fcm"));
        // A vocabulary that no table in the program knows, as a later standard one will be.
        Project changed(files.path("study.fcm"), {}, later_);
        train(changed, {.labels = {"Heart", "Lung"}, .steps = 4}, {});
        for (const RunRecord& record : list_runs(project.workspace())) {
            if (const RunResult run = open_run(project.workspace(), record.key); !run.study.uses_images()) {
                write_file(scratch_.path("m.safetensors"), encode_model(model_of(project.workspace(), run)));
                const Model model = load_model(scratch_.path("m.safetensors"));
                QVERIFY(agree(scores(model, notes, later_), scores(model, notes, {})));
            }
        }
    }

    void an_unrelated_vocabulary_is_refused() {
        const Unpacked models("models.zip");
        const Unpacked small("vocabulary.zip");
        FCM_CONTAINS(error_of([&] {
                         scores(load_model(models.path("concepts-1.safetensors")), models.path("notes.csv"),
                                {small.path("small.fcmv")});
                     }),
                     "another vocabulary");
    }
};

static const bool registered = register_test<LaterVocabularyTest>();
#include "later_vocabulary_test.moc"
