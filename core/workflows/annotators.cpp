#include "core/workflows/annotators.h"

namespace fcm {

std::shared_ptr<const Vocabulary> open_vocabulary(const AnnotatorChoice& choice) {
    return std::make_shared<const Vocabulary>(choice.vocabulary.empty() ? Vocabulary::standard_path()
                                                                        : choice.vocabulary);
}

Annotator make_annotator(const AnnotatorChoice& choice, const Progress& progress) {
    progress.check();
    if (!choice.tagger.empty()) {
        throw Error("This build has no tagger.");
    }
    return Annotator(open_vocabulary(choice));
}

} // namespace fcm
