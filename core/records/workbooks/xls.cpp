// The records are those of BIFF8, as [MS-XLS] describes them.

#include "core/records/bad_input.h"
#include "core/records/workbooks/compound_file.h"
#include "core/records/workbooks/sheets.h"
#include "core/records/workbooks/workbook.h"

#include <bit>

namespace fcm {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint8_t;

namespace record {
constexpr uint16_t begin = 0x809, end = 0xA, continuation = 0x3C, password = 0x2F, date_mode = 0x22;
constexpr uint16_t font = 0x31, row = 0x208, merged_cells = 0xE5;
constexpr uint16_t format = 0x41E, style = 0xE0, sheet = 0x85, strings = 0xFC;
constexpr uint16_t shared_text = 0xFD, text = 0x204, rich_text = 0xD6, formula = 0x6, formula_text = 0x207;
constexpr uint16_t number = 0x203, short_number = 0x27E, short_numbers = 0xBD, boolean = 0x205;
constexpr std::array cells{shared_text, text, rich_text, formula, number, short_number, short_numbers, boolean};
} // namespace record

/// Reads one record after another. A long record goes on in continuation records.
class Records {
public:
    Records(std::string_view stream, std::size_t offset) : stream_(stream), next_(offset) {}

    /// Moves to the next record, and returns its type.
    uint16_t next() {
        const auto type = number_at<uint16_t>(stream_, next_);
        const auto size = number_at<uint16_t>(stream_, next_ + 2);
        rest_ = stream_.substr(next_ + 4, size);
        next_ += 4 + size;
        return type;
    }

    [[nodiscard]] std::size_t left() const { return rest_.size(); }
    [[nodiscard]] bool has_more() const {
        return left() > 0 || number_at<uint16_t>(stream_, next_) == record::continuation;
    }

    template <typename Number>
    Number take() {
        go_on();
        const auto number = number_at<Number>(rest_, 0);
        rest_.remove_prefix(sizeof(Number));
        return number;
    }

    /// Reads a string's flags, its characters and the formatting after them.
    QString take_string(std::size_t length) {
        auto flags = take<uint8_t>();
        std::uint64_t formatting = (flags & 8U) != 0 ? 4U * take<uint16_t>() : 0;
        formatting += (flags & 4U) != 0 ? take<uint32_t>() : 0;
        QString text;
        for (; length > 0; --length) {
            if (rest_.empty()) { // Each continuation says again how wide its characters are.
                flags = take<uint8_t>();
            }
            text += QChar((flags & 1U) != 0 ? take<uint16_t>() : uint16_t{take<uint8_t>()});
        }
        for (; formatting > 0; --formatting) {
            take<uint8_t>();
        }
        return text;
    }

    QString take_string() { return take_string(take<uint16_t>()); }

private:
    void go_on() {
        while (rest_.empty()) {
            if (next() != record::continuation) {
                refuse_damaged_workbook();
            }
        }
    }

    std::string_view stream_;
    std::size_t next_;
    std::string_view rest_;
};

/// Thirty bits of an integer or a double, and two flags.
double short_number(uint32_t bits) {
    const double value = (bits & 2U) != 0 ? static_cast<std::int32_t>(bits) >> 2
                                          : std::bit_cast<double>(std::uint64_t{bits & ~3U} << 32U);
    return (bits & 1U) != 0 ? value / 100 : value;
}

struct Cell {
    uint16_t column = 0;
    std::string text;
    const std::string* shared = nullptr;
    bool is_struck = false;
};

struct SheetCells {
    std::map<uint16_t, std::vector<Cell>> rows; ///< Records need not be in order
    std::set<uint16_t> hidden_rows;
    MergedRows merged;
};

struct SheetPlace {
    std::string name;
    uint32_t offset = 0; ///< In the stream
    bool is_hidden = false;
};

void read_layout(uint16_t type, Records& records, SheetCells& sheet) {
    if (type == record::row) {
        constexpr uint32_t has_no_height = 0x20;
        const auto row = records.take<uint16_t>();
        records.take<uint16_t>(); // Its columns and its height
        records.take<std::uint64_t>();
        if ((records.take<uint32_t>() & has_no_height) != 0) {
            sheet.hidden_rows.insert(row);
        }
    } else if (type == record::merged_cells) {
        for (auto count = records.take<uint16_t>(); count > 0; --count) {
            const auto first_row = records.take<uint16_t>();
            const auto last_row = records.take<uint16_t>();
            sheet.merged.add(first_row, last_row, records.take<uint16_t>());
            records.take<uint16_t>(); // Its last column
        }
    }
}

class Workbook {
public:
    explicit Workbook(std::string stream) : stream_(std::move(stream)) {
        Records records(stream_, 0);
        if (records.next() != record::begin) {
            refuse_damaged_workbook();
        }
        for (auto type = records.next(); type != record::end; type = records.next()) {
            read_setting(type, records);
        }
    }

    [[nodiscard]] const std::vector<SheetPlace>& sheets() const { return sheets_; }

    [[nodiscard]] SheetCells read_sheet(uint32_t offset) const {
        SheetCells sheet;
        Records records(stream_, offset);
        if (records.next() != record::begin) {
            refuse_damaged_workbook();
        }
        std::vector<Cell>* last_row = nullptr;
        for (int depth = 1; depth > 0;) { // A chart lies inside its sheet, with cells of its own.
            const auto type = records.next();
            if (type == record::begin) {
                ++depth;
            } else if (type == record::end) {
                --depth;
            }
            if (depth == 1 && std::ranges::contains(record::cells, type)) {
                last_row = &sheet.rows[records.take<uint16_t>()];
                read_cells(type, records, *last_row);
            } else if (depth == 1 && type == record::formula_text && last_row != nullptr) {
                last_row->back().text = records.take_string().toStdString();
            } else if (depth == 1) {
                read_layout(type, records, sheet);
            }
        }
        return sheet;
    }

private:
    void read_setting(uint16_t type, Records& records) {
        if (type == record::password) {
            throw BadInput("the workbook has a password. Save it without one.");
        }
        if (type == record::date_mode && records.take<uint16_t>() == 1) {
            styles_.count_days_from_1904();
        } else if (type == record::format) {
            const auto id = records.take<uint16_t>();
            styles_.define_format(id, records.take_string());
        } else if (type == record::style) {
            const auto font = records.take<uint16_t>(); // There is no font 4.
            styles_.add_style(records.take<uint16_t>(), font > 4 ? font - 1 : font);
        } else if (type == record::font) {
            constexpr uint32_t is_struck = 8U << 16U;
            styles_.add_font((records.take<uint32_t>() & is_struck) != 0);
        } else if (type == record::sheet) {
            const auto offset = records.take<uint32_t>();
            if (const auto state = records.take<uint16_t>(); state >> 8U == 0) { // Not a chart or macros
                sheets_.emplace_back(records.take_string(records.take<uint8_t>()).toStdString(), offset,
                                     (state & 3U) != 0);
            }
        } else if (type == record::strings) {
            records.take<std::uint64_t>(); // Counts, which some writers get wrong
            for (std::size_t size = 0; records.has_more();) {
                size += strings_.emplace_back(records.take_string().toStdString()).size() + sizeof(std::string);
                check_size(size, limits::workbook_text_bytes, "the workbook's text");
            }
        }
    }

    /// Adds at least one.
    void read_cells(uint16_t type, Records& records, std::vector<Cell>& row) const {
        auto column = records.take<uint16_t>();
        do {
            Cell cell{column++};
            const auto style = records.take<uint16_t>();
            cell.is_struck = styles_.is_struck(style);
            if (type == record::shared_text) {
                const auto index = records.take<uint32_t>();
                if (index >= strings_.size()) {
                    refuse_damaged_workbook();
                }
                cell.shared = &strings_[index];
            } else if (type == record::text || type == record::rich_text) {
                cell.text = records.take_string().toStdString();
            } else if (type == record::boolean) {
                const auto value = records.take<uint16_t>(); // Or an error, which has no value
                cell.text = value <= 1 ? std::to_string(value) : "#N/A";
            } else if (type == record::short_number || type == record::short_numbers) {
                cell.text = styles_.shown(short_number(records.take<uint32_t>()), style);
            } else if (const auto bits = records.take<std::uint64_t>(); bits >> 48U != 0xFFFF) {
                cell.text = styles_.shown(std::bit_cast<double>(bits), style);
            } else if ((bits & 0xFFU) == 1) { // A formula's yes or no. Its text would be in the next record.
                cell.text = std::to_string((bits >> 16U) & 1U);
            }
            row.push_back(std::move(cell));
        } while (type == record::short_numbers && records.left() > 2);
    }

    std::string stream_;
    std::vector<SheetPlace> sheets_;
    std::vector<std::string> strings_;
    NumberStyles styles_;
};

RowReader rows_of(const std::shared_ptr<const Workbook>& book, uint32_t offset) {
    return [book, sheet = book->read_sheet(offset)](Cells& cells, RowMarks& marks) mutable {
        if (sheet.rows.empty()) {
            return false;
        }
        std::size_t bytes = 0;
        const auto row = sheet.rows.extract(sheet.rows.begin());
        for (const auto& cell : row.mapped()) {
            put_cell(cells, cell.column, cell.shared != nullptr ? *cell.shared : cell.text, bytes);
            if (cell.is_struck) {
                marks.struck_columns.push_back(cell.column);
            }
        }
        marks.is_hidden = sheet.hidden_rows.contains(row.key());
        sheet.merged.fill(row.key(), cells, bytes);
        return true;
    };
}

} // namespace

std::vector<TableOpener> xls_sheets(const ByteSource& file, const ReadOptions& options) {
    const auto bytes = workbook_bytes(file);
    auto stream = compound_file_stream(bytes, "workbook");
    if (!stream) {
        throw BadInput(compound_file_stream(bytes, "encryptedpackage")
                           ? "the workbook has a password. Save it without one."
                           : "it is not a workbook of Excel 97 or later. Open it and save it as .xlsx.");
    }
    const auto book = std::make_shared<const Workbook>(std::move(*stream));
    std::vector<Sheet> sheets;
    for (const auto& [name, offset, is_hidden] : book->sheets()) {
        sheets.push_back({name, [book, offset] { return rows_of(book, offset); }, is_hidden});
    }
    return sheet_tables(file.name(), bytes.size(), sheets, options);
}

} // namespace fcm
