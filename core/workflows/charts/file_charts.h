#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/note.h"
#include "core/records/patients/patient_index.h"

namespace fcm {

/// Says whom the notes and the coded charts of some files are about, without a workspace.
class FilePeople {
public:
    /// Gives the note its person.
    void identify(Note& note);
    /// Call it after all the notes. The result has only a hospital and a person. A chart that names no hospital is of
    /// whoever has its id in the notes; Error if people at several hospitals have.
    Note identify(const CodedChart& chart);

private:
    PersonRoll roll_;
    std::unordered_map<std::string, std::map<Person, std::string>> hospitals_by_id_;
};

} // namespace fcm
