#include "core/workflows/opening/annotators.h"

#include "core/learning/tagger/tagger_models.h"

namespace fcm {

std::shared_ptr<const Vocabulary> open_vocabulary(const AnnotatorChoice& choice) {
    return std::make_shared<const Vocabulary>(choice.vocabulary.empty() ? Vocabulary::standard_path()
                                                                        : choice.vocabulary);
}

Annotator make_annotator(const AnnotatorChoice& choice, const Progress& progress) {
    progress.check();
    return Annotator(open_vocabulary(choice), choice.tagger.empty() ? nullptr : load_tagger(choice.tagger, progress));
}

} // namespace fcm
