#pragma once

#include "core/records/tables/grid.h"

#include <QDate>

// What the formats of workbook have in common.
namespace fcm {

/// Turns a number into what its cell means: a date, or an id as it is shown.
class NumberStyles {
public:
    void count_days_from_1904() { first_day_ = QDate(1904, 1, 1); }
    /// A format of the workbook's own, such as "dd/mm/yyyy".
    void define_format(int id, const QString& code);
    /// Styles are numbered in the order in which they are added.
    void add_style(int format_id, std::size_t font) { styles_.emplace_back(format_id, font); }
    /// So are fonts.
    void add_font(bool is_struck) { struck_fonts_.push_back(is_struck); }

    [[nodiscard]] bool is_struck(std::size_t style) const;

    [[nodiscard]] std::string shown(double number, std::size_t style) const;

private:
    struct Format {
        bool is_date = false;
        bool is_percent = false;
        /// For a whole number: "NF000-000", with \1 for a digit and \2 for one that is left out if it is a leading zero
        std::string pattern;
    };

    [[nodiscard]] Format format_of(std::size_t style) const;

    std::map<int, Format> formats_;
    std::vector<std::pair<int, std::size_t>> styles_;
    std::vector<bool> struck_fonts_;
    QDate first_day_{1899, 12, 30};
};

/// The file, which has to be held in memory. Throws BadInput past the limit.
std::string workbook_bytes(const ByteSource& file);

/// Cells that are merged down a column hold their value only in the first row, and show it beside them all.
class MergedRows {
public:
    void add(std::size_t first_row, std::size_t last_row, std::size_t column);
    /// Rows come in rising order.
    void fill(std::size_t row, Cells& cells, std::size_t& row_bytes);

private:
    std::multimap<std::size_t, std::pair<std::size_t, std::size_t>> ahead_; ///< First row to last row and column
    std::map<std::size_t, std::pair<std::size_t, std::string>> open_;       ///< Column to last row and value
};

/// Sets a cell of a row whose texts add up to `row_bytes`. Throws BadInput past the limits on a row.
void put_cell(Cells& cells, std::size_t column, std::string text, std::size_t& row_bytes);

struct Sheet {
    std::string name;
    std::function<RowReader()> rows;
    bool is_hidden = false;
};

/// Tables called "FILE/SHEET", or "FILE" if there is only one. Throws BadInput past the limit on sheets.
std::vector<TableOpener> sheet_tables(const std::string& file, std::size_t file_size, const std::vector<Sheet>& sheets,
                                      const ReadOptions& options);

} // namespace fcm
