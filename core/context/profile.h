#pragma once

#include "core/context/context_features.h"
#include "core/context/context_sums.h"
#include "core/context/quality.h"

#include <optional>

namespace fcm {

struct NamedShare {
    std::string name;
    double share = 0;

    bool operator==(const NamedShare&) const = default;
};

/// The exact context of a hospital, or of another group of notes. It is not covered by ε.
struct HospitalProfile {
    std::string name;
    std::int64_t notes = 0;
    /// In the order of context_features(). Empty where the notes do not tell, as notes per month without dates.
    std::vector<std::optional<double>> features;
    std::vector<NamedShare> specialties;    ///< Shares of notes, largest first; none is 0
    std::vector<NamedShare> semantic_types; ///< Shares of mentions, largest first; none is 0
    std::string primary_specialty;          ///< "Unspecified" only when no note has one

    [[nodiscard]] std::optional<double> feature(std::string_view key) const {
        return features.at(context_feature_index(key));
    }
    [[nodiscard]] QualityInputs quality_inputs() const;

    bool operator==(const HospitalProfile&) const = default;
};

HospitalProfile make_profile(std::string name, const ContextSums& sums, const Vocabulary& vocabulary);

std::vector<QualityScores> quality_scores(std::span<const HospitalProfile> hospitals);

/// The context-aware weights, with the number of notes as the size.
std::vector<double> context_weights(std::span<const HospitalProfile> hospitals, double alpha);

} // namespace fcm
