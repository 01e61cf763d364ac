#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <string>
#include <vector>

namespace fcm {

/// What a vocabulary is made from. With no files of the user's, it is the standard one.
struct VocabularyRecipe {
    /// The folder of open data that ships with the programs.
    std::filesystem::path standard_sources;
    /// A UMLS release or MeSH XML, which takes the place of the standard concepts; OBO files and tables of
    /// local terms, which add to them.
    std::vector<std::filesystem::path> files;
};

struct VocabularyReport {
    /// Rows of our overlay that refer to a concept which the sources lack.
    std::vector<std::string> unused_overlay_rows;
};

std::filesystem::path standard_vocabulary_sources();

/// Throws Error, naming the file and the line, and then leaves `output` as it was.
VocabularyReport compile_vocabulary(const VocabularyRecipe& recipe, const std::filesystem::path& output,
                                    const Progress& progress = {});

} // namespace fcm
