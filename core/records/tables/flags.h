#pragma once

#include "core/records/tables/table.h"

// Tables with one column for each label.

namespace fcm {

/// CheXpert writes -1 for an uncertain finding. What a blank means depends on the table.
enum class Flag : std::uint8_t { no, yes, uncertain, blank, unknown };

/// None for any other value.
std::optional<Flag> flag_from(std::string_view cell);

struct FlagColumn {
    std::size_t position = 0;
    bool says_no = false; ///< In any row. If not, it only marks the cases.
};

/// Reads the table to its end, for the columns outside `index` that hold only flags. One that mostly does has a
/// mistake, and must not vanish silently: that throws Error.
std::vector<FlagColumn> flag_columns(Table& table, const ColumnIndex& index);

} // namespace fcm
