#pragma once

#include "core/vocabulary/recipe.h"
#include "core/vocabulary/vocabulary.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm::test {

/// A few headings in place of the standard sources, under the real overlay, so that compiling is quick.
class SmallSources : public Scratch {
public:
    SmallSources();

    std::unique_ptr<Vocabulary> compile(std::vector<std::filesystem::path> files = {}, const Progress& progress = {});
    /// The message with which compiling fails.
    std::string refusal(std::vector<std::filesystem::path> files);
    [[nodiscard]] std::filesystem::path output() const { return path("compiled.fcmv"); }

    std::string encoding = "UTF-8";
    VocabularyReport report;
};

/// "gout < joint disease < MUSCULOSKELETAL_DISORDER": the names along the preferred parents, or "" for no term.
std::string chain(const Vocabulary& vocabulary, std::string_view term);

} // namespace fcm::test
