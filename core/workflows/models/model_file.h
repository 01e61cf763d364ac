#pragma once

#include "core/federation/run/run_result.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// A trained model, with all that is needed to apply it.
struct Model {
    std::vector<std::string> labels;
    int level = 1;
    FeatureKind features = FeatureKind::concepts;
    std::string vocabulary; ///< Its fingerprint
    /// The ids of the concepts that have a column each. Without them, it needs that very vocabulary.
    std::optional<std::vector<std::string>> concepts;
    std::vector<std::string> concept_names; ///< Theirs, if they are known
    /// Of images: the network's classifier, as a head whose frame changes nothing.
    ModelShape shape;
    std::vector<float> weights;
    bool is_covered = false; ///< By ε, so that it may leave the hospitals
    std::string privacy;     ///< What covers it, or why nothing does, in a sentence or two

    /// A model of images is this, with its classifier, and has no level or vocabulary.
    std::shared_ptr<const Backbone> network;
    int image_size = 0;
    bool uses_codes = false;      ///< Sees the coded chart beside a note
    bool scores_patients = false; ///< Predicts an outcome from all of a patient's records
    bool is_calibrated = false;

    // What it takes to read another workspace as its study did.
    CohortWords cohort;
    std::string descriptions;
    std::optional<int> fold; ///< Of the patients that it has not seen

    /// A study that reads the same records in the same way.
    [[nodiscard]] Study study() const;
    /// A note has so few features that loading LibTorch would take longer than this does.
    [[nodiscard]] std::vector<float> logits(std::span<const Feature> inputs) const;
    /// Of its shape, and for images in any frame.
    void set_weights(std::vector<float> changed);
};

/// As in Model::privacy.
std::string privacy_statement(const RunResult& run);

/// Of a run that the workspace has saved, with its calibration. For images, it throws Error unless the run's backbone
/// is on this computer, unchanged.
Model model_of(Workspace& workspace, const RunResult& run);

/// As safetensors. Each layer is laid out as PyTorch's Linear is, and a network as its backbone was.
std::string encode_model(const Model& model);

/// Throws Error, naming the file, unless it is what encode_model wrote.
Model load_model(const std::filesystem::path& file);

} // namespace fcm
