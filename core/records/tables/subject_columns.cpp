#include "core/records/tables/subject_columns.h"

#include "core/base/text.h"
#include "core/records/tables/cells.h"

namespace fcm {

void SubjectColumns::consider(std::size_t column, std::string_view name, const ColumnIndex& index, bool is_id_chosen) {
    const auto holds = [&](Field field) { return index.contains(field) && index.at(field) == column; };
    const auto own_id = patient_id_in(name);
    if (holds(Field::patient_id) && own_id &&
        (own_id->reach == PatientId::Reach::world || own_id->authority == "mrn")) {
        main_id_ = *own_id;
    } else if (own_id && !holds(Field::patient_id) && !holds(Field::note_id) &&
               (!is_id_chosen || index.contains(Field::patient_id))) {
        other_ids_.emplace_back(column, *own_id);
    }
    auto key = column_key(name);
    key.erase(0, key.starts_with("patient") ? std::string_view("patient").size() : 0);
    if (holds(Field::patient_name)) {
        full_name_ = column;
    } else if (std::ranges::contains(split("first firstname given givenname forename", ' '), key)) {
        given_name_ = column;
    } else if (std::ranges::contains(split("last lastname family familyname surname", ' '), key)) {
        family_name_ = column;
    }
}

Subject SubjectColumns::subject(const Cells& cells, const std::string& main_id) const {
    Subject subject;
    subject.add({main_id, main_id_.authority, main_id_.reach});
    for (const auto& [column, kind] : other_ids_) {
        // A number that has lost its digits would join patients.
        if (const auto value = plain_id(cell_value(cells[column])); !value.contains('+')) {
            subject.add({value, kind.authority, kind.reach});
        }
    }
    const auto cell = [&](std::optional<std::size_t> column) {
        return std::string(column ? cell_value(cells[*column]) : "");
    };
    subject.name = trim(full_name_ ? cell(full_name_) : cell(given_name_) + " " + cell(family_name_));
    return subject;
}

} // namespace fcm
