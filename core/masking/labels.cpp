#include "core/masking/labels.h"

namespace fcm {

std::vector<Annotation> LabelReader::read(const Note& note) const {
    std::vector<Annotation> found;
    for (const auto& label : note.labels) {
        Note as_note{
            .note_id = note.note_id, .patient_id = note.patient_id, .text = label, .identifiers = note.identifiers};
        std::ranges::replace(as_note.text, '_', ' ');
        const auto annotation = annotator_->annotate(as_note);
        found.push_back(decisions_ != nullptr ? decisions_->apply(as_note.text, annotation, {}) : annotation);
    }
    return found;
}

} // namespace fcm
