#include "core/records/chart/listed_names.h"

#include "core/records/chart/chart_layout.h"
#include "core/records/patients/subject.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/subject_columns.h"

namespace fcm {

void ListedNames::read(Table& table, const ReadOptions& options) {
    const ColumnIndex fields = ChartLayout(table, options).fields;
    if (fields.contains(Field::text) || !fields.contains(Field::patient_id)) {
        return;
    }
    SubjectColumns subjects;
    for (const auto [column, name] : std::views::enumerate(table.columns())) {
        subjects.consider(column, name, fields, options.columns.contains(Field::patient_id));
    }
    if (!subjects.has_names()) {
        return;
    }
    tables_.insert(table.name());
    const auto column = fields.at(Field::patient_id);
    for (Cells cells; table.next(cells);) {
        const Subject subject = subjects.subject(cells, id_from(cells[column], table.columns()[column]));
        for (const PatientId& id : subject.name.empty() ? std::span<const PatientId>() : subject.ids) {
            names_[patient_key(id.value)].insert(subject.name);
        }
    }
}

void ListedNames::add_to(Note& note) const {
    for (const PatientId& id : names_.empty() ? std::span<const PatientId>() : note.subject.ids) {
        if (const auto found = names_.find(patient_key(id.value)); found != names_.end()) {
            for (const auto& name : found->second) {
                note.identifiers.push_back({KnownIdentifier::Kind::name, name});
            }
        }
    }
}

} // namespace fcm
