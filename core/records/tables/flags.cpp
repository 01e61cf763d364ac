#include "core/records/tables/flags.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/records/note_parts.h"
#include "core/records/tables/cells.h"

#include <QString>
#include <fmt/format.h>

namespace fcm {

std::optional<Flag> flag_from(std::string_view cell) {
    auto value = lower_case(cell_value(cell));
    if (value.empty()) {
        return trim_spaces(cell).empty() ? Flag::blank : Flag::unknown;
    }
    if (std::ranges::contains(split("na|none|.|u|unk|unknown|not known|missing|pending", '|'), value)) {
        return Flag::unknown;
    }
    if (value.size() > 1) {
        bool is_number = false;
        const double number =
            QString::fromStdString(plain_id(value)).replace(u'−', u'-').replace(u',', u'.').toDouble(&is_number);
        value = is_number ? fmt::format("{}", number) : value;
    }
    if (value == "1" || value == "true" || value == "t" || value == "yes" || value == "y" || value == "x") {
        return Flag::yes;
    }
    if (value == "-1") {
        return Flag::uncertain;
    }
    const bool is_no = value == "0" || value == "false" || value == "f" || value == "no" || value == "n";
    return is_no ? std::optional(Flag::no) : std::nullopt;
}

std::vector<FlagColumn> flag_columns(Table& table, const ColumnIndex& index) {
    struct Tally {
        std::size_t flags = 0;
        std::size_t others = 0;
        std::size_t first_other_row = 0;
        bool says_no = false;
    };
    std::vector<Tally> tallies;
    for (Cells cells; table.next(cells);) {
        tallies.resize(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (const auto flag = flag_from(cells[i])) {
                tallies[i].flags += flag >= Flag::blank ? 0 : 1;
                tallies[i].says_no |= flag == Flag::no;
            } else if (tallies[i].others++ == 0) {
                tallies[i].first_other_row = table.row();
            }
        }
    }
    std::vector<FlagColumn> columns;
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
        columns.push_back({i, tallies[i].says_no});
    }
    return columns;
}

} // namespace fcm
