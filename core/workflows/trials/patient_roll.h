#pragma once

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/records/note.h"

#include <map>

namespace fcm {

/// Numbers the patients of some notes, from 0, as training groups them. A note without an id is a patient.
class PatientRoll {
public:
    std::size_t number_of(const Note& note) {
        auto id = patient_identity(note.patient_id);
        const std::uint64_t text = id.empty() ? stable_hash(note.text) : 0;
        return numbers_.try_emplace({note.hospital, std::move(id), text}, numbers_.size()).first->second;
    }

private:
    std::map<std::tuple<std::string, std::string, std::uint64_t>, std::size_t> numbers_;
};

/// What to call a note's patient.
inline const std::string& patient_name(const Note& note) {
    return patient_identity(note.patient_id).empty() ? note.id() : note.patient_id;
}

} // namespace fcm
