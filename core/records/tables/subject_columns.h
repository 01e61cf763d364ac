#pragma once

#include "core/records/tables/columns.h"

namespace fcm {

/// The columns that say whom a row is about.
class SubjectColumns {
public:
    /// Give it each column once. `is_id_chosen` if the user has named the column of patient ids, or said that there is
    /// none.
    void consider(std::size_t column, std::string_view name, const ColumnIndex& index, bool is_id_chosen);
    [[nodiscard]] Subject subject(const Cells& cells, const std::string& main_id) const;
    /// Whether two rows with one main id are sure to have one subject.
    [[nodiscard]] bool has_main_id_alone() const { return other_ids_.empty(); }
    [[nodiscard]] bool has_names() const { return full_name_ || given_name_ || family_name_; }

private:
    PatientId main_id_; ///< Without a value, as are the others
    std::vector<std::pair<std::size_t, PatientId>> other_ids_;
    std::optional<std::size_t> full_name_;
    std::optional<std::size_t> given_name_;
    std::optional<std::size_t> family_name_;
};

} // namespace fcm
