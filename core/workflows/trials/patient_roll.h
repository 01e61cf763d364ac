#pragma once

#include "core/base/text.h"
#include "core/records/note.h"

#include <map>

namespace fcm {

/// Numbers the patients of some notes, from 0. A note without an id is a patient.
class PatientRoll {
public:
    /// With `parts_hospitals`, a person has a number at each hospital, as in training.
    explicit PatientRoll(bool parts_hospitals = false) : parts_hospitals_(parts_hospitals) {}

    std::size_t number_of(const Note& note) {
        const bool is_known = note.person.is_known();
        return numbers_
            .try_emplace({note.person, parts_hospitals_ || !is_known ? note.hospital : "",
                          is_known ? 0 : stable_hash(note.text)},
                         numbers_.size())
            .first->second;
    }

private:
    bool parts_hospitals_;
    std::map<std::tuple<Person, std::string, std::uint64_t>, std::size_t> numbers_;
};

/// What to call a note's patient.
inline std::string patient_name(const Note& note) { return note.person.is_known() ? note.person.name() : note.id(); }

} // namespace fcm
