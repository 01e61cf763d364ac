#pragma once

#include "core/context/private_context.h"
#include "core/federation/cohort.h"
#include "core/learning/engine/engine.h"

namespace fcm {

/// Clipping takes time for each pair of a patient's notes, so a longer history is thinned to this many, by hash.
inline constexpr std::size_t most_notes_per_patient = 64;

struct CohortImage {
    std::int64_t key = 0;
    std::string hospital;
    Person person;
    std::string pixel_hash;
    std::string sex;
    std::optional<int> age;
    std::vector<std::string> labels;
    std::vector<float> pooled; ///< What the frozen backbone makes of it
    std::vector<std::string> unknown_labels;
};

struct ImageInputs {
    std::shared_ptr<const Backbone> backbone;
    /// Fills in the image with that key, at the study's size. Several threads may call it at once.
    std::function<void(std::int64_t key, std::span<std::uint8_t> pixels)> read;
    /// Called during a long step, on any thread. What it throws ends the run.
    std::function<void()> check;
};

/// A note, or an image.
struct CohortNote {
    std::vector<Feature> features;
    std::vector<int> labels; ///< Positions in CohortSummary::labels, in rising order
    std::int64_t image = 0;
    std::vector<float> pooled;
    std::vector<int> unknown_labels; ///< Positions too
};

/// One patient at one hospital.
struct CohortPatient {
    int hospital = 0; ///< A position in CohortSummary::hospitals
    int fold = 0;
    double lot = 0; ///< Uniform on [0, 1), by a hash of the id: it picks the simulated site
    std::string sex;
    std::optional<int> age; ///< At the earliest note
    PatientContext context{};
    std::vector<CohortNote> notes;
    double share = 1; ///< See Shares
};

struct CohortData {
    CohortSummary summary;
    Study study;                         ///< For which it was built
    std::string vocabulary;              ///< Its concept space, or the backbone's digest
    ImageInputs images;                  ///< Without a backbone, for notes
    std::int64_t columns = 0;            ///< Of the features
    std::vector<CohortPatient> patients; ///< By hospital, and then by id
    KnowledgeSource knowledge;           ///< Empty if there is none
    bool has_profiles = true;            ///< Otherwise each patient's `context` is empty
};

} // namespace fcm
