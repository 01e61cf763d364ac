#pragma once

#include "core/records/tables/table.h"

// Tables with one column for each label.

namespace fcm {

/// CheXpert writes -1 for an uncertain finding, and nothing for one that the report does not mention.
enum class Flag : std::uint8_t { no, yes, uncertain };

/// None for any other value.
std::optional<Flag> flag_from(std::string_view cell);

/// Reads the table to its end, for the columns outside `index` that hold only flags. One that mostly does has a
/// mistake, and must not vanish silently: that throws Error.
std::vector<std::size_t> flag_columns(Table& table, const ColumnIndex& index);

} // namespace fcm
