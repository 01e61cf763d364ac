#pragma once

#include "core/base/progress.h"
#include "core/learning/features.h"
#include "core/learning/knowledge.h"

// From the names of a vocabulary's concepts, and of a study's labels, to Knowledge.

namespace fcm {

/// For each label, its name and any phrases that describe it. A concept is as close as it is to the nearest of them.
using LabelPhrases = std::vector<std::vector<std::string>>;

/// `listed` and `columns` are those of ConceptFeatures. The standard vocabulary's names come encoded. Any others are
/// encoded once, and kept in the user's cache.
Knowledge public_knowledge(const Vocabulary& vocabulary, std::span<const ConceptIndex> listed, std::int64_t columns,
                           const LabelPhrases& labels, const Progress& progress = {});

/// At set-up: encodes the standard vocabulary's names, and finds the directions in which they differ most.
void compile_standard_meanings(const Vocabulary& standard, const std::filesystem::path& file);

} // namespace fcm
