#include "core/workflows/charts/file_charts.h"

#include "core/base/error.h"

namespace fcm {

void FilePeople::identify(Note& note) {
    roll_.identify(note);
    for (const PatientId& id : note.hospital.empty() ? std::vector<PatientId>() : subject_of(note).ids) {
        hospitals_by_id_[patient_key(id.value) + '\n' + note.subject.family_name].try_emplace(note.person,
                                                                                              note.hospital);
    }
}

Note FilePeople::identify(const CodedChart& chart) {
    Note whom{.hospital = chart.hospital, .subject = chart.subject};
    const auto known =
        hospitals_by_id_.find(patient_key(chart.subject.ids.front().value) + '\n' + chart.subject.family_name);
    if (chart.hospital.empty() && known != hospitals_by_id_.end()) {
        if (std::ranges::to<std::set>(known->second | std::views::values).size() > 1) {
            throw Error("Some coded facts name no hospital, and their patient's id is in use at several. Give the "
                        "table a column of hospitals.");
        }
        whom.hospital = known->second.begin()->second;
    }
    identify(whom);
    return whom;
}

} // namespace fcm
