#include "core/base/digest.h"
#include "core/masking/date_shift.h"
#include "core/masking/masking.h"
#include "core/masking/pseudonyms.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/sharing/study_package.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "core/workspace/audit_log.h"
#include "tests/workflows/golden.h"

using namespace fcm;
using namespace fcm::test;
using nlohmann::json;

class GoldenFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_model_gives_the_same_scores_data() {
        QTest::addColumn<QString>("name");
        for (const auto* name : {"concepts-0", "concepts-1", "mlp", "words", "images"}) {
            QTest::newRow(name) << name;
        }
    }

    void a_model_gives_the_same_scores() {
        QFETCH(const QString, name);
        const Unpacked files("models.zip");
        const Model model = load_model(files.path(name.toStdString() + ".safetensors"));
        json facts{{"labels", model.labels}, {"covered_by_epsilon", model.is_covered}};
        const auto keep = [&](const Prediction& prediction) {
            facts["scores"][std::filesystem::path(prediction.id).filename().string()] = prediction.scores;
        };
        const FileJob job{.paths = {files.path(model.network ? "films" : "notes.csv")},
                          .skipped = [](const Skipped&) {}};
        if (model.network) {
            predict_image_files(model, job, keep);
        } else {
            predict_files(model, job, make_annotator({}), keep);
        }
        // Processors round sums of floats differently.
        FCM_NO_FAULTS(differences("/models/" + name.toStdString(), facts, 1e-4));
    }

    void an_encrypted_workspace_opens_for_each_of_its_people() {
        const Unpacked files("encrypted.zip", "0.2.0");
        const auto path = files.path("study.fcm");
        QCOMPARE(owner_of(path, "golden reviewer").value().role, StaffRole::reviewer);
        QCOMPARE(owner_of(path, "golden researcher").value().name, "Lab");
        QCOMPARE(owner_of(path, "GZDX-C4PT-HZEG-KPYR-HK3F-T2XV-DSDY").value().role, StaffRole::officer);
        QCOMPARE(sign_in(path, golden_passphrase).name, "Privacy office");
        Workspace workspace(path);
        move_anchor(workspace, path);
        const LogCheck log = verify_log(workspace);
        QVERIFY(log.is_intact && log.standing == Standing::current);
        FCM_CONTAINS(log_facts(workspace).dump(), "97075556d35e9c231526b6ffd82157715d406b244044be3802a6654312b2fe45");

        QCOMPARE(workspace.integer("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"), 0);
        QCOMPARE(idle_minutes(workspace), 5);
        QCOMPARE(saved_runs(workspace).front().at("epsilon").get<double>(), 1.9999890467746524);
        QCOMPARE(Project(path).load(120).note.text, "Mr. Quillfeather has had gout for 121 days.");
    }

    void a_shared_study_opens() {
        const SharedStudy shared = open_shared_study(golden_file("shared-study.zip"));
        QVERIFY(read_study(golden_file("shared-study.zip")) == shared.study);
        FCM_NO_FAULTS(differences("/shared_study", {{"name", shared.study.name},
                                                    {"epsilon", shared.study.epsilon},
                                                    {"created", shared.created},
                                                    {"report_sha256", sha256(shared.report_pdf)},
                                                    {"results", run_facts(shared.results.value())}}));
    }

    void a_key_gives_the_same_pseudonyms_and_date_shifts() {
        const Pseudonyms pseudonyms(recorded("/pseudonyms/key").get<std::string>());
        json given;
        for (const json& fields : recorded("/pseudonyms/notes")) {
            const Note note{.note_id = fields.at("note_id"),
                            .patient_id = fields.at("patient_id"),
                            .hospital = fields.at("hospital"),
                            .date = fields.at("date"),
                            .text = fields.at("text")};
            const int days = pseudonyms.date_shift(note);
            given.push_back({{"note", pseudonyms.note(note)},
                             {"patient", pseudonyms.patient(note)},
                             {"hospital", pseudonyms.hospital(note)},
                             {"days", days},
                             {"date", shift_date(note.date, days, DateOrder::detect)}});
        }
        FCM_NO_FAULTS(differences("/pseudonyms/given", given));
    }

    void a_compiled_vocabulary_finds_its_terms() {
        const Unpacked files("vocabulary.zip");
        const Annotator annotator = make_annotator({.vocabulary = files.path("small.fcmv")});
        const Vocabulary& vocabulary = annotator.vocabulary();
        json facts{{"name", vocabulary.name()},
                   {"fingerprint", vocabulary.fingerprint()},
                   {"concepts", vocabulary.size()},
                   {"terms", vocabulary.term_count()},
                   {"categories", vocabulary.category_count()}};
        for (const auto* term : {"bay zetitis", "omicron sickness", "sigmoplasia", "zorbapril", "HIV infection"}) {
            const ConceptIndex found = vocabulary.find_term(term);
            QVERIFY2(found != no_concept && vocabulary.find_id(vocabulary.id(found)) == found, term);
            json& entry =
                facts["terms_found"][term] = {{"id", vocabulary.id(found)}, {"sensitive", vocabulary.sensitive(found)}};
            for (ConceptIndex c = found; !vocabulary.is_category(c); c = vocabulary.parents(c).front()) {
                entry["chain"].push_back(vocabulary.name(c));
            }
            entry["chain"].push_back(vocabulary.name(vocabulary.category(found)));
        }
        const Note note{.text = "She has bay zetitis and omicronoses, and takes lambdamine."};
        // This vocabulary was cut short, and knows no English.
        auto spans = annotator.annotate(note).spans;
        std::erase_if(spans, std::mem_fn(&Span::is_unknown));
        for (const int level : {1, 2, 3}) {
            facts["masked"].push_back(mask_text(note.text, spans, vocabulary, {.level = level}));
        }
        FCM_NO_FAULTS(differences("/vocabulary", facts));
    }
};

static const bool registered = register_test<GoldenFilesTest>();
#include "golden_files_test.moc"
