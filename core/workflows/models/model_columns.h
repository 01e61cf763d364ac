#pragma once

#include "core/federation/study/study.h"
#include "core/workflows/project.h"

// Which concept each of a model's columns stands for. With these, a model outlasts the vocabulary that it was trained
// with.

namespace fcm {

/// Call it before training on notes with the project's vocabulary, here or on other computers.
void remember_columns(Project& project, const Study& study);

/// Those of the standard vocabulary of release 0.1.0, whose models and runs name only its fingerprint.
std::optional<std::vector<std::string>> columns_of_release_0_1(std::string_view vocabulary, int level);

} // namespace fcm
