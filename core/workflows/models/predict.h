#pragma once

#include "core/records/note_writer.h"
#include "core/workflows/exporting/mask_files.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/opening/project.h"

// Applying a model. Predictions are exact and keep the notes' own ids, so they are for the hospital that holds them.

namespace fcm {

/// What a record itself says, to measure a model against.
struct Outcomes {
    std::string hospital;
    std::string sex;
    std::optional<int> age;
    std::vector<std::string> labels;
    std::vector<std::string> unknown_labels;

    /// `record` is a note or a listed image.
    static Outcomes of(const auto& record) {
        return {record.hospital, record.sex, record.age, record.labels, record.unknown_labels};
    }
};

struct Prediction {
    std::string id;
    std::string patient_id;
    std::vector<float> scores;   ///< From 0 to 1, for each of the model's labels. Empty if the note cannot be scored.
    std::string remark;          ///< Why it cannot, or why its scores say little
    NoteKey key = 0;             ///< In a workspace
    std::vector<Feature> inputs; ///< What the model saw
    Outcomes outcomes;

    void score(const Model& model, std::vector<Feature> seen);
};

using PredictionSink = std::function<void(Prediction&&)>;

/// Scores the notes of `job.paths` in order, and does not use `job.write`. It throws Error unless the vocabulary is the
/// model's, as predict_workspace does.
void predict_files(const Model& model, const FileJob& job, const Annotator& annotator, const PredictionSink& sink);

/// For a model of images: those that a table among the paths lists, or else all that are in the paths.
void predict_image_files(const Model& model, const FileJob& job, const PredictionSink& sink);
void predict_stored_images(const Model& model, Workspace& workspace, const PredictionSink& sink,
                           const Progress& progress);

/// Scores the images or the notes that are not opted out, each note with its own review decisions, as in training.
void predict_workspace(const Model& model, Project& project, const PredictionSink& sink, const Progress& progress = {});

} // namespace fcm
