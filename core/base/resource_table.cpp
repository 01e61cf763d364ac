#include "core/base/resource_table.h"

#include "core/base/text.h"

namespace fcm {

void for_each_line(std::string_view table, TableHeader header, const std::function<void(const TableLine&)>& visit) {
    bool expects_header = header == TableHeader::present;
    TableLine line;
    for (const auto text : split(table, '\n')) {
        ++line.number;
        if (trim(text).empty() || text.starts_with("# ") || std::exchange(expects_header, false)) {
            continue;
        }
        line.cells = split(text, '\t');
        std::ranges::transform(line.cells, line.cells.begin(), trim);
        visit(line);
    }
}

} // namespace fcm
