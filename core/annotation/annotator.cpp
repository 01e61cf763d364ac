#include "core/annotation/annotator.h"

#include "core/annotation/identifiers/identifiers.h"
#include "core/annotation/terms/terms.h"

namespace fcm {

Annotator::Annotator(std::shared_ptr<const Vocabulary> vocabulary, std::shared_ptr<const Tagger> tagger)
    : vocabulary_(std::move(vocabulary)), tagger_(std::move(tagger)) {}

Annotation Annotator::annotate(const Note& note) const {
    thread_local Reading reading;
    reading.read(note.text, *vocabulary_);
    const auto terms = find_terms(reading, *vocabulary_);
    Annotation annotation{find_identifiers(reading, *vocabulary_, terms, note)};
    add_where_free(annotation.spans, terms);
    return annotation;
}

std::string Annotator::fingerprint() const {
    return fmt::format("{}/{}/{}", annotation_rules_version, vocabulary_->fingerprint(),
                       tagger_ ? tagger_->fingerprint() : "");
}

} // namespace fcm
