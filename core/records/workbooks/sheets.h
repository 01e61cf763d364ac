#pragma once

#include "core/records/tables/grid.h"

#include <QDate>

// What the two formats of workbook have in common.
namespace fcm {

/// Turns a number into what its cell means: a date, or an id with the leading zeros that it shows.
class NumberStyles {
public:
    void count_days_from_1904() { first_day_ = QDate(1904, 1, 1); }
    /// A format of the workbook's own, such as "dd/mm/yyyy".
    void define_format(int id, const QString& code);
    /// Styles are numbered in the order in which they are added.
    void add_style(int format_id) { styles_.push_back(format_id); }

    [[nodiscard]] std::string shown(double number, std::size_t style) const;

private:
    struct Format {
        bool is_date = false;
        std::size_t digits = 0;
    };

    [[nodiscard]] Format format_of(std::size_t style) const;

    std::map<int, Format> formats_;
    std::vector<int> styles_;
    QDate first_day_{1899, 12, 30};
};

/// The file, which has to be held in memory. Throws BadInput past the limit.
std::string workbook_bytes(const ByteSource& file);

/// Throws BadInput if a workbook of `file_size` bytes may not yield so many.
void check_unpacked(std::uint64_t bytes, std::size_t file_size);

/// Sets a cell of a row whose texts add up to `row_bytes`. Throws BadInput past the limits on a row.
void put_cell(Cells& cells, std::size_t column, std::string text, std::size_t& row_bytes);

struct Sheet {
    std::string name;
    std::function<RowReader()> rows;
};

/// Tables called "FILE/SHEET", or "FILE" if there is only one. Throws BadInput past the limit on sheets.
std::vector<TableOpener> sheet_tables(const std::string& file, std::size_t file_size, const std::vector<Sheet>& sheets,
                                      const ReadOptions& options);

} // namespace fcm
