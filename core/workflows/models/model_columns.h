#pragma once

#include "core/learning/features.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/opening/project.h"

// Which concept each of a model's columns stands for. With these, a model outlasts the vocabulary that it was trained
// with.

namespace fcm {

/// Call it before training on notes with the project's vocabulary, here or on other computers.
void remember_columns(Project& project, const Study& study);

/// Those of the standard vocabulary of release 0.1.0, whose models and runs name only its fingerprint.
std::optional<std::vector<std::string>> columns_of_release_0_1(std::string_view vocabulary, int level);

/// By the concepts' ids, so a later vocabulary will do if it still has most of them. Throws Error if it will not.
ConceptFeatures columns_of(const Model& model, const Vocabulary& vocabulary);

/// Gives its concepts their names, unless they have some. One that the vocabulary lacks is called by its id.
void name_concepts(Model& model, const Vocabulary& vocabulary);

/// Of a model of concepts.
std::string column_name(const Model& model, std::int64_t column);

} // namespace fcm
