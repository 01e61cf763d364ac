#pragma once

#include "core/context/private_context.h"
#include "core/federation/cohort.h"
#include "core/learning/engine/engine.h"

namespace fcm {

/// Clipping takes time for each pair of a patient's notes, so a longer history is thinned to this many, by hash.
inline constexpr std::size_t most_notes_per_patient = 64;

struct CohortNote {
    std::vector<Feature> features;
    std::vector<int> labels; ///< Positions in CohortSummary::labels, in rising order
};

/// One patient at one hospital: the unit of privacy.
struct CohortPatient {
    int hospital = 0; ///< A position in CohortSummary::hospitals
    int fold = 0;
    double lot = 0; ///< Uniform on [0, 1), by a hash of the id: it picks the simulated site
    std::string sex;
    std::optional<int> age; ///< At the earliest note
    PatientContext context{};
    std::vector<CohortNote> notes;
};

struct CohortData {
    CohortSummary summary;
    std::vector<std::string> asked_labels;
    int level = 0;
    FeatureKind features = FeatureKind::concepts;
    std::string vocabulary;
    std::int64_t columns = 0;            ///< Of the features
    std::vector<CohortPatient> patients; ///< By hospital, and then by id
};

} // namespace fcm
