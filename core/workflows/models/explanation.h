#pragma once

#include "core/workflows/models/model_file.h"

#include <nlohmann/json_fwd.hpp>

// A linear model's logit is a sum with a term for each concept, so these are exact, and no approximation.

namespace fcm {

struct Driver {
    std::int32_t column = 0;
    std::string name;
    double effect = 0; ///< On the logit: above 0 speaks for the label
};

/// Whether it is linear, and its columns are concepts.
bool is_explainable(const Model& model);
/// Throws Error, saying why, unless it is.
void require_explainable(const Model& model);

/// Of the terms that `inputs` give the label's logit, the `most` largest either way, by falling effect. Empty unless
/// the model is explainable.
std::vector<Driver> drivers_of(const Model& model, std::int64_t label, std::span<const Feature> inputs,
                               std::size_t most);

/// The concepts with the `most` largest weights for the label, and as many with the lowest. It reads no patient, so it
/// is as public as the model.
std::vector<Driver> heaviest_concepts(const Model& model, std::int64_t label, std::size_t most);

nlohmann::ordered_json drivers_json(std::span<const Driver> drivers);
/// "asthma +1.20; lung disease +0.45"
std::string drivers_in_words(std::span<const Driver> drivers);

} // namespace fcm
