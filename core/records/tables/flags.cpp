#include "core/records/tables/flags.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/records/tables/cells.h"

#include <QString>
#include <fmt/format.h>

namespace fcm {

std::optional<Flag> flag_from(std::string_view cell) {
    auto value = lower_case(cell_value(cell));
    if (value.size() > 1) {
        bool is_number = false;
        const double number =
            QString::fromStdString(plain_id(value)).replace(u'−', u'-').replace(u',', u'.').toDouble(&is_number);
        value = is_number ? fmt::format("{}", number) : value;
    }
    if (value == "1" || value == "true" || value == "yes" || value == "y" || value == "x") {
        return Flag::yes;
    }
    if (value == "-1") {
        return Flag::uncertain;
    }
    const bool is_no = value.empty() || value == "0" || value == "false" || value == "no" || value == "n";
    return is_no ? std::optional(Flag::no) : std::nullopt;
}

std::vector<std::size_t> flag_columns(Table& table, const ColumnIndex& index) {
    struct Tally {
        std::size_t flags = 0;
        std::size_t others = 0;
        std::size_t first_other_row = 0;
    };
    std::vector<Tally> tallies;
    for (Cells cells; table.next(cells);) {
        tallies.resize(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (flag_from(cells[i]).has_value()) {
                tallies[i].flags += cell_value(cells[i]).empty() ? 0 : 1;
            } else if (tallies[i].others++ == 0) {
                tallies[i].first_other_row = table.row();
            }
        }
    }
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        const auto& name = table.columns()[i];
        if (name.empty() || name.starts_with("Unnamed: ") || std::ranges::contains(index | std::views::values, i) ||
            identifier_kind(name) == KnownIdentifier::Kind::id || tallies[i].flags <= tallies[i].others) {
            continue;
        }
        if (tallies[i].others > 0) {
            throw Error(fmt::format("{}, row {}: column \"{}\" must hold 0 or 1.", table.name(),
                                    tallies[i].first_other_row, name));
        }
        columns.push_back(i);
    }
    return columns;
}

} // namespace fcm
