#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/federation/cohort_data.h"
#include "core/learning/engine_loader.h"
#include "core/learning/io/safetensors.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/models/prediction_output.h"
#include "core/workflows/training/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/runs.h"
#include "tests/support/opt_out.h"
#include "tests/support/test_main.h"
#include "tests/support/two_hospitals.h"

namespace fcm {

using test::error_of;

class ModelsTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    std::optional<Project> project_;
    const std::filesystem::path file_ = scratch_.path("m.safetensors");

    RunResult trained(Study study) {
        study.labels = {"Heart", "Lung"};
        study.steps = 8;
        return train(*project_, study, {}).result;
    }

    /// Of the latest run.
    std::string exported_card() {
        return read_file(export_model(project_->workspace(), list_runs(project_->workspace()).at(0).key, file_).card);
    }

    std::vector<Prediction> scored(const Model& model, std::string_view csv) {
        std::vector<Prediction> predictions;
        predict_files(model, {.paths = {scratch_.write("new.csv", csv)}}, make_annotator({}),
                      [&](Prediction&& prediction) { predictions.push_back(std::move(prediction)); });
        return predictions;
    }

private Q_SLOTS:
    void initTestCase() {
        project_.emplace(test::make_two_hospitals(scratch_, "study.fcm"));
        FCM_CONTAINS(error_of([&] { export_model(project_->workspace(), {}, file_); }), "no saved run");
    }

    void an_exported_model_scores_a_note_as_the_engine_does() {
        for (const Study& study :
             {Study(), Study{.level = 2, .model = ModelKind::mlp}, Study{.level = 0, .features = FeatureKind::words}}) {
            const RunResult run = trained(study);
            exported_card();
            const Note note{.text = "Has angina and atrial fibrillation. No asthma.", .labels = {"Heart", "Lung"}};
            CohortBuilder builder(project_->vocabulary(), run.study);
            builder.add(note, make_annotator({}).annotate(note));
            Examples examples;
            examples.add_record(builder.finish().data().patients.front().notes.front().features, std::vector<float>(2));
            examples.end_patient();
            const auto logits = engine()
                                    .learner(run.shape, examples, "cpu")
                                    ->logits(calibrated(run.shape, run.weights, run.calibration));

            const auto scores = scored(load_model(file_), "text\n" + note.text).at(0).scores;
            QCOMPARE(scores.size(), 2UZ);
            for (const auto [score, logit] : std::views::zip(scores, logits)) {
                QCOMPARE_LT(std::abs(score - (1 / (1 + std::exp(-logit)))), 1e-5);
            }
        }
    }

    void a_rehearsal_is_marked_as_not_covered() {
        trained({.name = "<img src=x> | [a](b)\n# c"});
        const auto card = exported_card();
        FCM_CONTAINS(card, "**NOT COVERED BY ε.");
        FCM_CONTAINS(card, "# \\<img src=x\\> \\| \\[a\\](b) \\# c\n");
        FCM_CONTAINS(card, sha256(read_file(file_)));
        QCOMPARE(Safetensors(file_).metadata().at("covered_by_epsilon"), "false");
        QCOMPARE(QFile::permissions(file_) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        FCM_CONTAINS(list_events(project_->workspace(), 1, "model").at(0).details, sha256(read_file(file_)));
    }

    void a_real_card_holds_nothing_that_was_not_paid_for() {
        RunResult run = trained({.epsilon = 4, .secure_sum = true});
        run.coverage = Coverage::paid_for;
        const auto card_of = [&](const RunResult& saved) {
            store_run(project_->workspace(), "", "", save_run(saved));
            return exported_card();
        };
        const auto conditional = card_of(run);
        FCM_CONTAINS(conditional, "if 2 of the sites added their noise");
        // Timing is exact, and so are the notes in the workspace.
        run.seconds += 7;
        run.curves.front().points.back().seconds += 7;
        test::opt_out(*project_, {"patient-7"});
        QCOMPARE(card_of(run), conditional);

        run.epsilon = std::numeric_limits<double>::infinity();
        QVERIFY(card_of(run).contains("NOT COVERED BY ε") && !card_of(run).contains("AUROC"));

        run = trained({.epsilon = 4, .real = true});
        const auto card = exported_card();
        FCM_CONTAINS(card, "with ε = 4 and δ = 1e-05.**");
        FCM_CONTAINS(card, fmt::format("| North | {} |", run.sites.back().patients));
        QVERIFY(!card.contains("NOT COVERED") && load_model(file_).is_covered);
    }

    void by_default_the_latest_model_that_epsilon_covers_is_exported() {
        trained({.epsilon = 1, .real = true});
        const auto real = list_runs(project_->workspace()).at(0).key;
        trained({});
        const ExportedModel exported = export_model(project_->workspace(), {}, file_);
        QVERIFY(exported.run == real && exported.is_covered);
    }

    void notes_that_cannot_be_scored_say_so_and_opt_outs_are_left_out() {
        Model model = model_of(project_->workspace(), trained({}));
        model.labels.front() = "=1+1";
        const auto predictions =
            scored(model, "note_id,text\na,Angina.\nb,Pneumonia.\nc,See above.\n"
                          "d,La paciente ingresa con dolor en el pecho desde ayer y hoy esta estable.");
        QCOMPARE_GT(predictions.at(0).scores.at(0), predictions.at(1).scores.at(0));
        FCM_CONTAINS(predictions.at(2).remark, "nothing");
        QCOMPARE(prediction_header(model, {NoteFormat::csv}), "note_id,patient_id,'=1+1,Lung,remark\n");
        QCOMPARE(prediction_record(model, predictions.at(3), {NoteFormat::csv}), "d,,,,in another language\n");
        QVERIFY(nlohmann::json::parse(prediction_record(model, predictions.at(3), {}))["scores"].is_null());

        test::opt_out(*project_, {"patient-7"});
        std::set<std::string> patients;
        predict_workspace(model, *project_, [&](Prediction&& prediction) { patients.insert(prediction.patient_id); });
        QVERIFY(patients.size() == test::north_patients + test::south_patients - 1 && !patients.contains("patient-7"));
    }

    void a_wrong_or_damaged_model_is_refused() {
        const Model sound = model_of(project_->workspace(), trained({.level = 2, .model = ModelKind::mlp}));
        const auto fault = [&](std::string_view bytes) {
            return error_of([&] { scored(load_model(scratch_.write("bad.safetensors", bytes)), "text\nAngina."); });
        };
        const auto changed = [&](const std::function<void(Model&)>& change) {
            Model model = sound;
            change(model);
            return fault(encode_model(model));
        };
        FCM_CONTAINS(changed([](Model& model) {
                         model.vocabulary = "0123";
                         model.concepts = {"X:1", "X:2"};
                     }),
                     "another vocabulary");
        FCM_CONTAINS(changed([](Model& model) { model.concepts->push_back("INJURY"); }), "columns");
        FCM_CONTAINS(changed([](Model& model) { model.level = 9; }), "level must be");
        FCM_CONTAINS(changed([](Model& model) { model.labels.pop_back(); }), "misshapen");
        FCM_CONTAINS(changed([](Model& model) { model.weights[3] = std::nanf(""); }), "out of range");
        FCM_CONTAINS(fault(safetensors_bytes({}, {})), "bad.safetensors: this is not a model that");
        FCM_CONTAINS(error_of([&] { export_model(project_->workspace(), {}, scratch_.path("m.pt")); }), ".safetensors");

        const std::string bytes = encode_model(sound);
        std::mt19937 random(3);
        for (int turn = 0; turn < 20; ++turn) {
            QVERIFY(!fault(bytes.substr(0, random() % bytes.size())).empty());
        }
    }
};

const bool registered_models = test::register_test<ModelsTest>();

} // namespace fcm

#include "models_test.moc"
