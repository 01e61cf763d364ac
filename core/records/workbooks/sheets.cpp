#include "core/records/workbooks/sheets.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/office_package.h"
#include "core/records/workbooks/workbook.h"

#include <cmath>
#include <fmt/format.h>

namespace fcm {

namespace {

constexpr char any_digit = '\1';
constexpr char needed_digit = '\2';

/// Empty unless the format is only digits and literals, as that of an id is.
std::string pattern_of(const QString& code) {
    constexpr qsizetype longest = 64;
    QString pattern;
    for (qsizetype at = 0; at < code.size() && code.size() <= longest && code[at] != u';'; ++at) {
        const QChar c = code[at];
        if (c == u'"') {
            const auto literal = code.sliced(at + 1).section(u'"', 0, 0);
            pattern += literal;
            at += literal.size() + 1;
        } else if (c == u'\\' && at + 1 < code.size()) {
            pattern += code[++at];
        } else if (c == u'0' || c == u'#') {
            pattern += QLatin1Char(c == u'0' ? any_digit : needed_digit);
        } else if (QStringView(u"-() ").contains(c)) {
            pattern += c;
        } else {
            return {};
        }
    }
    return pattern.contains(QLatin1Char(any_digit)) || pattern.contains(QLatin1Char(needed_digit))
               ? pattern.toStdString()
               : "";
}

std::string in_pattern(std::string digits, std::string pattern) {
    const auto first = pattern.find_first_of({any_digit, needed_digit});
    for (auto at = pattern.size(); at-- > first;) {
        if (pattern[at] == any_digit || pattern[at] == needed_digit) {
            const auto taken = at == first ? digits.size() : std::min<std::size_t>(1, digits.size());
            pattern.replace(at, 1, taken == 0 && pattern[at] == any_digit ? "0" : digits.substr(digits.size() - taken));
            digits.resize(digits.size() - taken);
        }
    }
    return pattern;
}

} // namespace

bool NumberStyles::is_struck(std::size_t style) const {
    return style < styles_.size() && styles_[style].second < struck_fonts_.size() &&
           struck_fonts_[styles_[style].second];
}

void NumberStyles::define_format(int id, const QString& code) {
    Format format{.pattern = pattern_of(code)};
    QChar closing; // Of a literal in quotes, or a colour or locale in brackets
    for (qsizetype at = 0; at < code.size(); ++at) {
        const auto c = code[at].toLower();
        if (!closing.isNull()) {
            closing = c == closing ? QChar() : closing;
        } else if (c == u'"' || c == u'[') {
            closing = c == u'"' ? u'"' : u']';
        } else {
            at += c == u'\\' || c == u'_' ? 1 : 0;
            format.is_date = format.is_date || c == u'y' || c == u'd';
            format.is_percent = format.is_percent || c == u'%';
        }
    }
    formats_.emplace(id, format);
}

NumberStyles::Format NumberStyles::format_of(std::size_t style) const {
    const int id = style < styles_.size() ? styles_[style].first : 0;
    if (const auto own = formats_.find(id); own != formats_.end()) {
        return own->second;
    }
    return {.is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58),
            .is_percent = id == 9 || id == 10};
}

std::string NumberStyles::shown(double number, std::size_t style) const {
    const auto format = format_of(style);
    if (format.is_date && number >= 1 && number < 1e6) {
        return first_day_.addDays(static_cast<qint64>(number)).toString(Qt::ISODate).toStdString();
    }
    if (format.is_percent) {
        return fmt::format("{:.12g}%", 100 * number);
    }
    if (std::abs(number) >= 1e15) { // Excel has lost digits by then, and an id in this form is refused.
        return fmt::format("{:.14E}", number);
    }
    const auto text = fmt::format("{:.15g}", number);
    return std::ranges::all_of(text, is_digit) && !format.pattern.empty() ? in_pattern(text, format.pattern) : text;
}

std::string workbook_bytes(const ByteSource& file) {
    auto bytes = file.open()->read_up_to(limits::workbook_bytes + 1);
    check_size(bytes.size(), limits::workbook_bytes, "the workbook");
    return bytes;
}

void MergedRows::add(std::size_t first_row, std::size_t last_row, std::size_t column) {
    constexpr std::size_t most_ranges = 2'000'000;
    if (ahead_.size() == most_ranges) {
        throw BadInput(
            fmt::format("a sheet has more than {} ranges of merged cells, which is the limit.", most_ranges));
    }
    if (last_row > first_row) {
        ahead_.emplace(first_row, std::pair(last_row, column));
    }
}

void MergedRows::fill(std::size_t row, Cells& cells, std::size_t& row_bytes) {
    std::erase_if(open_, [&](const auto& range) { return range.second.first < row; });
    for (const auto& [column, range] : open_ | std::views::take(cells.empty() ? 0 : open_.size())) {
        put_cell(cells, column, range.second, row_bytes);
    }
    while (!ahead_.empty() && ahead_.begin()->first <= row) {
        const auto range = ahead_.extract(ahead_.begin());
        if (const auto [last_row, column] = range.mapped(); range.key() == row && column < cells.size()) {
            open_[column] = {last_row, cells[column]};
        }
    }
}

void put_cell(Cells& cells, std::size_t column, std::string text, std::size_t& row_bytes) {
    if (text.empty()) {
        return;
    }
    if (column >= limits::columns) {
        throw BadInput(fmt::format("it has more than {} cells, which is the limit.", limits::columns));
    }
    check_size(row_bytes += text.size(), limits::record_bytes, "the row");
    cells.resize(std::max(cells.size(), column + 1));
    cells[column] = std::move(text);
}

std::vector<TableOpener> sheet_tables(const std::string& file, std::size_t file_size, const std::vector<Sheet>& sheets,
                                      const ReadOptions& options) {
    if (sheets.size() > limits::sheets) {
        throw BadInput(fmt::format("it has more than {} sheets, which is the limit.", limits::sheets));
    }
    std::vector<TableOpener> tables;
    tables.reserve(sheets.size());
    for (const auto& sheet : sheets) {
        auto name = sheets.size() == 1 ? file : file + "/" + sheet.name;
        tables.emplace_back([open = sheet.rows, is_hidden = sheet.is_hidden, name = std::move(name), file_size,
                             &options] {
            // Cells may all refer to one long string.
            auto counted = [rows = open(), file_size, total = std::uint64_t{0}](Cells& cells, RowMarks& marks) mutable {
                cells.clear();
                const bool found = rows(cells, marks);
                for (const auto& cell : cells) {
                    total += cell.size() + 1;
                }
                check_unpacked(total, file_size);
                return found;
            };
            auto table = std::make_unique<Grid>(name, std::move(counted), options.columns, Grid::Rows::ragged);
            table->is_hidden = is_hidden;
            return table;
        });
    }
    return tables;
}

std::vector<TableOpener> zipped_sheets(const ByteSource& file, const ReadOptions& options) {
    const auto package = std::make_shared<const OfficePackage>(workbook_bytes(file));
    return sheet_tables(file.name(), package->size(),
                        package->has("content.xml") ? ods_sheets(package) : xlsx_sheets(package), options);
}

} // namespace fcm
