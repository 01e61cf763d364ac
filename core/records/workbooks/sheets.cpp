#include "core/records/workbooks/sheets.h"

#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"

#include <cmath>
#include <fmt/format.h>

namespace fcm {

void NumberStyles::define_format(int id, const QString& code) {
    const bool is_zeros = code.count(u'0') == code.size() && code.size() <= 32;
    Format format{.digits = is_zeros ? static_cast<std::size_t>(code.size()) : 0};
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
        }
    }
    formats_.emplace(id, format);
}

NumberStyles::Format NumberStyles::format_of(std::size_t style) const {
    const int id = style < styles_.size() ? styles_[style] : 0;
    if (const auto own = formats_.find(id); own != formats_.end()) {
        return own->second;
    }
    return {.is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)};
}

std::string NumberStyles::shown(double number, std::size_t style) const {
    const auto format = format_of(style);
    if (format.is_date && number >= 1 && number < 1e6) {
        return first_day_.addDays(static_cast<qint64>(number)).toString(Qt::ISODate).toStdString();
    }
    if (std::abs(number) >= 1e15) { // Excel has lost digits by then, and an id in this form is refused.
        return fmt::format("{:.14E}", number);
    }
    const auto text = fmt::format("{:.15g}", number);
    return std::ranges::all_of(text, is_digit) ? fmt::format("{:0>{}}", text, format.digits) : text;
}

std::string workbook_bytes(const ByteSource& file) {
    auto bytes = file.open()->read_up_to(limits::workbook_bytes + 1);
    check_size(bytes.size(), limits::workbook_bytes, "the workbook");
    return bytes;
}

void check_unpacked(std::uint64_t bytes, std::size_t file_size) {
    constexpr ExpansionLimits expansion;
    if (bytes > std::max(expansion.free_bytes, expansion.ratio * file_size)) {
        throw BadInput(
            fmt::format("the workbook unpacks to more than {} times its size, which is the limit.", expansion.ratio));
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
        tables.emplace_back([open = sheet.rows, name = std::move(name), file_size, &options] {
            // Cells may all refer to one long string.
            auto counted = [rows = open(), file_size, total = std::uint64_t{0}](Cells& cells) mutable {
                cells.clear();
                const bool found = rows(cells);
                for (const auto& cell : cells) {
                    total += cell.size() + 1;
                }
                check_unpacked(total, file_size);
                return found;
            };
            return std::make_unique<Grid>(name, std::move(counted), options.columns, Grid::Rows::ragged);
        });
    }
    return tables;
}

} // namespace fcm
