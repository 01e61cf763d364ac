#pragma once

#include "core/learning/evidence.h"
#include "core/workflows/models/explanation.h"
#include "core/workflows/models/predict.h"

// How well a model does, as a paper would report it.

namespace fcm {

inline constexpr double default_threshold = 0.5;

struct GroupEvidence {
    std::string dimension; ///< "all", "hospital", "sex" or "age"
    std::string name;
    std::int64_t patients = 0;
    MultiLabelAuroc auroc;
    std::vector<LabelEvidence> labels;
};

struct ModelEvidence {
    std::vector<std::string> labels;
    double threshold = default_threshold;
    /// Then it was paid for, and ε covers it. Otherwise it is exact, and for this hospital only.
    bool is_noised = false;
    std::vector<GroupEvidence> groups; ///< Everyone first
    /// For each label, the concepts that most set the scores of its cases apart from the others'. Only if exact.
    std::vector<std::vector<Driver>> drivers;
};

struct EvaluationOptions {
    double threshold = default_threshold;
    bool is_held_out = false; ///< Only the fifth of the patients that the model's run held out
};

/// On labelled notes or images. Both throw Error if no record has any of the model's labels.
ModelEvidence evaluate_on_workspace(const Model& model, Project& project, const EvaluationOptions& options,
                                    const Progress& progress = {});
ModelEvidence evaluate_on_files(const Model& model, const FileJob& job, const AnnotatorChoice& annotator,
                                double threshold);

/// Of the model as `calibration` makes it, which may be empty.
GroupEvidence noised_group(const NoisedHistograms& histograms, std::span<const LogitLine> calibration,
                           double threshold);
/// What a real run paid for. Throws Error if it released no scores of its last model.
ModelEvidence evidence_of_run(const RunResult& run, double threshold);

nlohmann::ordered_json evidence_json(const ModelEvidence& evidence);

} // namespace fcm
