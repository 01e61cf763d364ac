#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace fcm {

/// A line of one of our own tab-separated tables. Cells past the last one read as empty.
struct TableLine {
    std::vector<std::string_view> cells;
    std::size_t number = 0;

    std::string_view operator[](std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

enum class TableHeader : bool { absent, present };

/// Visits each line but blank ones, `# ` comments and the header.
void for_each_line(std::string_view table, TableHeader header, const std::function<void(const TableLine&)>& visit);

} // namespace fcm
