#include "core/records/note.h"

namespace fcm {

Subject subject_of(const Note& note) {
    Subject subject = note.subject;
    if (subject.ids.empty()) {
        subject.add({note.patient_id});
    }
    return subject;
}

Person person_of(const Note& note) {
    if (note.person.is_known() || patient_key(note.patient_id).empty()) {
        return note.person;
    }
    return {note.hospital, note.patient_id};
}

} // namespace fcm
