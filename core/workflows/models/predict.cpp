#include "core/workflows/models/predict.h"

#include "core/base/pipeline.h"
#include "core/learning/features.h"
#include "core/workflows/charts/file_charts.h"
#include "core/workflows/charts/patient_terms.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/trials/patient_roll.h"
#include "core/workflows/trials/record_scan.h"

namespace fcm {
namespace {

class Predictor {
public:
    Predictor(const Model& model, const Vocabulary& vocabulary)
        : model_(&model), vocabulary_(&vocabulary), concepts_(columns_of(model, vocabulary)) {}

    Prediction predict(const Note& note, const Annotation& annotation, std::span<const Span> coded) {
        Prediction prediction{.id = note.id(), .patient_id = note.patient_id, .outcomes = Outcomes::of(note)};
        if (annotation.is_foreign()) {
            prediction.remark = "in another language";
            return prediction;
        }
        prediction.score(*model_, model_->features == FeatureKind::concepts
                                      ? concepts_.of(annotation.spans, coded)
                                      : word_features(note.text, annotation.spans, *vocabulary_, model_->level));
        if (prediction.inputs.empty()) {
            prediction.remark = "nothing that the model reads was found";
        }
        return prediction;
    }

    /// From all that the patient has.
    Prediction predict(const std::string& id, std::vector<AnnotatedNote> notes, std::span<const Span> coded) {
        auto [note, annotation] = joined_notes(std::move(notes));
        note.note_id = note.patient_id = id;
        return predict(note, annotation, coded);
    }

private:
    const Model* model_;
    const Vocabulary* vocabulary_;
    ConceptFeatures concepts_;
};

} // namespace

void Prediction::score(const Model& model, std::vector<Feature> seen) {
    inputs = std::move(seen);
    scores.assign_range(model.logits(inputs) | std::views::transform(probability_of));
}

void predict_files(const Model& model, const FileJob& job, const Annotator& annotator, const PredictionSink& sink) {
    Predictor predictor(model, annotator.vocabulary());
    FilePeople people;
    // A patient's other records may be in any file, so a model that sees those must wait for the last.
    const bool waits = model.uses_codes || model.scores_patients;
    std::vector<AnnotatedNote> held;
    Pipeline<Note, Annotation> pipeline(
        [&](const Note& note) {
            job.progress.check();
            return annotator.annotate(note);
        },
        [&](Note& note, Annotation& annotation) {
            if (!waits) {
                sink(predictor.predict(note, annotation, {}));
                return;
            }
            people.identify(note);
            held.push_back({{.note_id = note.id(),
                             .patient_id = note.patient_id,
                             .hospital = note.hospital,
                             .date = note.date,
                             .text = model.scores_patients ? note.text : "",
                             .labels = note.labels,
                             .sex = note.sex,
                             .age = note.age,
                             .person = note.person,
                             .unknown_labels = note.unknown_labels},
                            std::move(annotation)});
        },
        job.threads);
    const auto push = [&](Note&& note) {
        const auto bytes = note.text.size();
        pipeline.push(std::move(note), bytes);
    };
    ReadOptions reading = job.reading;
    reading.read_dates = false;
    reading.reads_clear_dates = true;
    CodedCharts coded;
    read_notes(job.paths, reading,
               {.note = push, .skipped = job.skipped, .charts = model.uses_codes ? &coded : nullptr}, job.progress);
    pipeline.finish();

    CodeLinks links(std::move(coded.codes), annotator.shared_vocabulary());
    ChartTerms terms(links);
    std::map<std::pair<std::string, Person>, std::vector<AnnotatedNote>> patients;
    for (const CodedChart& chart : coded.charts) {
        const Person person = people.identify(chart).person;
        terms.add(person, chart.facts);
        patients[{person.name(), person}];
    }
    for (AnnotatedNote& each : held) {
        if (model.scores_patients) {
            patients[{patient_name(each.note), each.note.person}].push_back(each);
        } else {
            sink(predictor.predict(each.note, each.annotation, terms.on(each.note.person, day_of(each.note.date))));
        }
    }
    for (auto& [whom, notes] : patients | std::views::take(model.scores_patients ? patients.size() : 0)) {
        sink(predictor.predict(whom.first, std::move(notes), terms.on(whom.second, undated)));
    }
}

void predict_workspace(const Model& model, Project& project, const PredictionSink& sink, const Progress& progress) {
    if (model.network) {
        predict_stored_images(model, project.workspace(), sink, progress);
        return;
    }
    Predictor predictor(model, project.vocabulary());
    RecordScan scan(project, {.keeps_patients_apart = true});
    const WorkspaceTerms terms(project, model.uses_codes);
    if (!model.scores_patients) {
        project.for_each_note("Scoring notes", progress, [&](StoredNote& stored) {
            if (stored.status != NoteStatus::opted_out) {
                auto prediction = predictor.predict(stored.note, scan.reviewed(stored),
                                                    terms.on(stored.note.person, day_of(stored.note.date)));
                prediction.key = stored.key;
                sink(std::move(prediction));
            }
        });
        return;
    }
    for (const ScannedPatient& patient : scan.read_all(nullptr, progress).patients) {
        progress.check();
        std::vector<AnnotatedNote> notes;
        for (const NoteKey key : patient.records.notes) {
            StoredNote stored = project.load(key);
            Annotation annotation = scan.reviewed(stored);
            notes.push_back({std::move(stored.note), std::move(annotation)});
        }
        if (!patient.is_opted_out) {
            sink(predictor.predict(patient.id, std::move(notes), terms.on(patient.person, undated)));
        }
    }
}

} // namespace fcm
