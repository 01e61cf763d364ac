#include "core/records/tables/cells.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"
#include "core/records/note_parts.h"

#include <QString>

#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace fcm {
namespace {

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// Full-width digits and no-break spaces become plain ones.
std::string plain_form(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    return is_ascii ? std::string(text)
                    : QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).toStdString();
}

/// Of a list as Python, JSON, NumPy or PostgreSQL writes it: ['a', 'b'], ["a"], ['a' 'b'] or {a,b}.
std::optional<std::vector<std::string_view>> list_items(std::string_view cell) {
    if (!(cell.starts_with('[') && cell.ends_with(']')) && !(cell.starts_with('{') && cell.ends_with('}'))) {
        return std::nullopt;
    }
    std::vector<std::string_view> items;
    for (cell = trim(cell.substr(1, cell.size() - 2)); !cell.empty();) {
        const bool is_quoted = cell.front() == '\'' || cell.front() == '"';
        const char end = is_quoted ? cell.front() : ',';
        cell.remove_prefix(is_quoted ? 1 : 0);
        items.push_back(cell.substr(0, cell.find(end)));
        cell = trim(cell.substr(std::min(cell.size(), items.back().size() + 1)));
    }
    return items;
}

DateOrder order_shown_by(const DateReadings& date) {
    if (date.day_first.empty() == date.month_first.empty()) {
        return DateOrder::detect;
    }
    return date.month_first.empty() ? DateOrder::day_first : DateOrder::month_first;
}

} // namespace

std::string_view cell_value(std::string_view cell) {
    static const std::set<std::string, std::less<>> missing{"null", "\\n", "nan",  "nat", "n/a",
                                                            "#n/a", "#nv", "<na>", "-",   "?"};
    cell = trim_spaces(cell);
    // A spreadsheet's errors, in any of its languages: #NUM!, #DIV/0!, #WERT!, #NAME?
    const bool is_error = cell.size() > 3 && cell.size() <= 16 && cell.front() == '#' && is_upper(cell[1]) &&
                          (cell.back() == '!' || cell.back() == '?');
    return is_error || (cell.size() <= 4 && (cell == "NA" || missing.contains(lower_case(cell)))) ? std::string_view()
                                                                                                  : cell;
}

std::string without_copy_escapes(std::string cell) {
    constexpr std::string_view codes = "nrt\\";
    if (!cell.contains('\\') || cell.contains('\n') || !(cell.contains("\\n") || cell.contains("\\r"))) {
        return cell;
    }
    std::string text;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        if (cell[at] != '\\') {
            text += cell[at];
            continue;
        }
        const bool follows_drive = at >= 2 && cell[at - 1] == ':' && (at == 2 || cell[at - 3] == ' ');
        const auto code = codes.find(cell[++at]);
        if (code == std::string_view::npos || follows_drive || cell.starts_with("{\\rtf")) {
            return cell;
        }
        text += "\n\r\t\\"[code];
    }
    return text;
}

std::string id_from(std::string_view cell, std::string_view column) {
    cell = cell_value(cell);
    if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"')) { // How exports protect leading zeros
        cell = cell.substr(2, cell.size() - 3);
    }
    const auto exponent = cell.find_first_of("eE");
    if (exponent != std::string_view::npos && exponent > 0 && cell.substr(exponent + 1).starts_with('+') &&
        all_digits(cell.substr(exponent + 2)) && cell.find_first_not_of("0123456789.,") == exponent) {
        throw BadInput(fmt::format("the id in column \"{}\" is in exponent notation, so digits may be lost. Export "
                                   "that column as text.",
                                   column));
    }
    return plain_id(cell);
}

std::string plain_id(std::string_view cell) {
    auto id = plain_form(cell);
    // Three zeros may be thousands.
    const auto point = id.find_last_not_of('0');
    const bool is_float = point != std::string::npos && (id[point] == '.' || id[point] == ',') &&
                          id.size() - point > 1 && id.size() - point != 4 && all_digits(id.substr(0, point));
    id.resize(is_float ? point : id.size());
    return id;
}

std::optional<std::uint64_t> whole_number_from(std::string_view cell) {
    const auto text = plain_id(cell_value(cell));
    double number = -1;
    const bool is_number = *std::from_chars(text.data(), text.data() + text.size(), number).ptr == '\0';
    return is_number && number >= 0 && number < 1e15 && number == std::floor(number)
               ? std::optional(static_cast<std::uint64_t>(number))
               : std::nullopt;
}

std::vector<std::string> labels_from(std::string_view cell) {
    cell = trim_spaces(cell);
    std::vector<std::string> labels;
    const auto add = [&](std::string_view part) {
        if (const auto label = cell_value(part); !label.empty()) {
            labels.emplace_back(label);
        }
    };
    if (const auto items = list_items(cell)) {
        std::ranges::for_each(*items, add);
    } else {
        std::ranges::for_each(split(cell, cell.contains('|') ? '|' : ';'), add);
    }
    drop_repeats(labels);
    return labels;
}

std::vector<std::string> LabelColumn::read(std::string_view cell) {
    auto labels = labels_from(cell);
    if (labels.size() != 1 || !labels.front().contains(',') || labels.front() != trim_spaces(cell)) {
        return labels;
    }
    if (!known_) {
        known_.emplace();
        const auto table = open_();
        for (Cells cells; table->next(cells);) {
            known_->insert_range(labels_from(column_ < cells.size() ? cells[column_] : "") |
                                 std::views::transform(lower_case));
        }
    }
    auto parts = split_list(labels.front(), ',');
    drop_repeats(parts);
    return std::ranges::all_of(parts, [&](const auto& part) { return known_->contains(lower_case(part)); }) ? parts
                                                                                                            : labels;
}

void drop_repeats(std::vector<std::string>& values) {
    std::set<std::string> seen;
    std::erase_if(values, [&](const std::string& value) { return !seen.insert(value).second; });
}

std::optional<int> age_from(std::string_view cell) {
    auto text = lower_case(plain_form(cell));
    std::ranges::replace(text, ',', '.');
    const bool is_over = text.starts_with('>') && !text.starts_with(">=");
    text.erase(0, text.find_first_not_of(">= "));
    double count = -1;
    const auto unit = trim(std::from_chars(text.data(), text.data() + text.size(), count).ptr);
    const bool is_thousands = text.size() == 5 && text[1] == '.' && cell.contains(',');
    double years = -1;
    if (unit.empty() || unit == "+" || unit.starts_with('y')) {
        years = count + (is_over ? 1 : 0);
    } else if (unit.starts_with("mo")) {
        years = count / 12;
    } else if (unit.starts_with('w')) {
        years = count / 52;
    } else if (unit.starts_with('d')) {
        years = count / 365;
    }
    return count >= 0 && years >= 0 && years <= 130 && !is_thousands ? std::optional(static_cast<int>(years))
                                                                     : std::nullopt;
}

void DateColumn::look_ahead() {
    const auto table = open_();
    std::set<DateOrder> beside;
    for (Cells cells; order_ == DateOrder::detect && table->next(cells);) {
        const auto shown_in = [&](std::size_t column) {
            return column < cells.size() ? order_shown_by(read_date(plain_form(cells[column]))) : DateOrder::detect;
        };
        order_ = shown_in(column_);
        std::ranges::transform(alike_, std::inserter(beside, beside.end()), shown_in);
    }
    beside.erase(DateOrder::detect);
    if (order_ == DateOrder::detect && beside.size() == 1) {
        order_ = *beside.begin();
    }
}

std::string DateColumn::read(std::string_view cell) {
    cell = cell_value(cell);
    if (cell.empty() || cell.starts_with("0000-00-00")) {
        return {};
    }
    auto date = read_date(plain_form(cell));
    if (date.day_first == date.month_first) {
        if (date.day_first.empty()) {
            throw BadInput(fmt::format("column \"{}\" does not hold a date. Write it as YYYY-MM-DD, or read no dates. "
                                       "The option for that is --column date=",
                                       name_));
        }
        return std::move(date.day_first);
    }
    if (order_ == DateOrder::detect) {
        order_ = order_shown_by(date);
    }
    if (order_ == DateOrder::detect && !std::exchange(looked_ahead_, true)) {
        look_ahead();
    }
    if (order_ == DateOrder::detect) {
        throw BadInput(fmt::format("the dates in column \"{}\" could have the day or the month first. Say which. "
                                   "Choose with --date-order dmy or --date-order mdy.",
                                   name_));
    }
    const bool day_first = order_ == DateOrder::day_first;
    auto& reading = day_first ? date.day_first : date.month_first;
    if (reading.empty()) {
        throw BadInput(fmt::format("the date in column \"{}\" does not have the {} first, as other rows or "
                                   "--date-order have it.",
                                   name_, day_first ? "day" : "month"));
    }
    return std::move(reading);
}

} // namespace fcm
