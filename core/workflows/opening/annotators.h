#pragma once

#include "core/annotation/annotator.h"
#include "core/base/progress.h"

namespace fcm {

struct AnnotatorChoice {
    std::filesystem::path vocabulary; ///< A compiled one; empty for the standard vocabulary
    std::string tagger;               ///< A model's folder or name; empty for none

    bool operator==(const AnnotatorChoice&) const = default;
};

std::shared_ptr<const Vocabulary> open_vocabulary(const AnnotatorChoice& choice);

Annotator make_annotator(const AnnotatorChoice& choice, const Progress& progress = {});

} // namespace fcm
