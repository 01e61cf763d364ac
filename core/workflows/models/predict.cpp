#include "core/workflows/models/predict.h"

#include "core/base/pipeline.h"
#include "core/learning/features.h"
#include "core/workflows/charts/file_charts.h"
#include "core/workflows/charts/patient_terms.h"
#include "core/workflows/trials/patient_roll.h"
#include "core/workflows/trials/record_scan.h"

#include <cmath>

namespace fcm {
namespace {

/// One layer of the flat weights. A note has so few features that loading LibTorch would take longer than this does.
std::vector<float> apply_layer(std::span<const float> weights, std::int64_t width, std::span<const Feature> inputs) {
    std::vector<float> sums(width);
    const auto add = [&](std::span<const float> row, float value) {
        std::ranges::transform(sums, row, sums.begin(),
                               [=](float sum, float weight) { return sum + (value * weight); });
    };
    for (const Feature& input : inputs) {
        add(weights.subspan(input.column * width, width), input.value);
    }
    add(weights.last(width), ModelShape::bias_input);
    return sums;
}

/// By the concepts' ids, so a later vocabulary will do if it still has most of them.
ConceptFeatures columns_of(const Model& model, const Vocabulary& vocabulary) {
    const auto is_known = [&](const std::string& id) { return vocabulary.find_id(id) != no_concept; };
    if (model.concepts && 2 * std::ranges::count_if(*model.concepts, is_known) >= std::ssize(*model.concepts)) {
        return {vocabulary, model.level, *model.concepts, model.shape.inputs};
    }
    if (model.vocabulary != vocabulary.fingerprint()) {
        throw Error(fmt::format("The model was trained with another vocabulary ({}) than \"{}\" ({}), so its "
                                "columns would mean other things. Use the vocabulary that it was trained with.",
                                model.vocabulary, vocabulary.name(), vocabulary.fingerprint()));
    }
    return {vocabulary, model.level};
}

class Predictor {
public:
    Predictor(const Model& model, const Vocabulary& vocabulary)
        : model_(&model), vocabulary_(&vocabulary), concepts_(columns_of(model, vocabulary)) {
        if (model.shape.inputs != (sees_concepts() ? concepts_.columns() : word_columns)) {
            throw Error("The model's columns are not those that this version makes from a note.");
        }
    }

    Prediction predict(const Note& note, const Annotation& annotation, std::span<const Span> coded) {
        Prediction prediction{.id = note.id(), .patient_id = note.patient_id};
        if (annotation.is_foreign) {
            prediction.remark = "not in English";
            return prediction;
        }
        const auto features = sees_concepts() ? concepts_.of(annotation.spans, coded)
                                              : word_features(note.text, annotation.spans, *vocabulary_, model_->level);
        prediction.scores = logits(features);
        for (float& score : prediction.scores) {
            score = 1 / (1 + std::exp(-score));
        }
        if (features.empty()) {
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
    [[nodiscard]] bool sees_concepts() const { return model_->features == FeatureKind::concepts; }

    [[nodiscard]] std::vector<float> logits(std::span<const Feature> features) const {
        const ModelShape& shape = model_->shape;
        const std::span weights(model_->weights);
        auto first = apply_layer(weights.first(shape.first_layer_size()), shape.first_width(), features);
        if (shape.hidden == 0) {
            return first;
        }
        std::vector<Feature> hidden;
        for (const auto [unit, value] : std::views::enumerate(first)) {
            hidden.push_back({static_cast<std::int32_t>(unit), std::max(value, 0.0F)});
        }
        return apply_layer(weights.subspan(shape.first_layer_size()), shape.outputs, hidden);
    }

    const Model* model_;
    const Vocabulary* vocabulary_;
    ConceptFeatures concepts_;
};

std::string csv_line(const std::vector<std::string>& cells) {
    return csv_row(std::vector<std::string_view>(cells.begin(), cells.end()));
}

std::string shown(float score) { return fmt::format("{:.6f}", score); }

} // namespace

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
                             .person = note.person},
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
    for (const ScannedPatient& patient : scan.read_all({}, progress).patients) {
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

std::string prediction_header(const Model& model, NoteFormat format) {
    std::vector<std::string> cells{model.network ? "image" : "note_id", "patient_id"};
    cells.insert(cells.end(), model.labels.begin(), model.labels.end());
    cells.emplace_back("remark");
    return format == NoteFormat::csv ? csv_line(cells) : "";
}

std::string prediction_record(const Model& model, const Prediction& prediction, NoteFormat format) {
    if (format == NoteFormat::csv) {
        std::vector cells{prediction.id, prediction.patient_id};
        std::ranges::transform(prediction.scores, std::back_inserter(cells), shown);
        cells.resize(2 + model.labels.size());
        cells.push_back(prediction.remark);
        return csv_line(cells);
    }
    std::string line;
    const auto add = [&](std::string_view before, std::string_view text) { append_json_string(line += before, text); };
    add("{\"id\":", prediction.id);
    if (!prediction.patient_id.empty()) {
        add(",\"patient_id\":", prediction.patient_id);
    }
    if (!prediction.remark.empty()) {
        add(",\"remark\":", prediction.remark);
    }
    std::string_view separator = ",\"scores\":{";
    for (const auto [label, score] : std::views::zip(model.labels, prediction.scores)) {
        add(std::exchange(separator, ","), label);
        line += ':' + shown(score);
    }
    return line + (prediction.scores.empty() ? ",\"scores\":null}\n" : "}}\n");
}

} // namespace fcm
