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
    /// What to add to the standard concepts: a UMLS release, MeSH XML, OBO files and tables of local terms, as
    /// files, folders or archives.
    std::vector<std::filesystem::path> files;
    /// Of tables without a byte order mark, as QStringDecoder names it.
    std::string encoding = "UTF-8";
};

struct VocabularyReport {
    /// Rows of our overlay that refer to a concept which the sources lack.
    std::vector<std::string> unused_overlay_rows;
    /// For the user: a sentence on what each of their files added, or why it was passed over.
    std::vector<std::string> notes;
};

std::filesystem::path standard_vocabulary_sources();

/// Throws Error, naming the file and the line, and then leaves `output` as it was.
VocabularyReport compile_vocabulary(const VocabularyRecipe& recipe, const std::filesystem::path& output,
                                    const Progress& progress = {});

} // namespace fcm
