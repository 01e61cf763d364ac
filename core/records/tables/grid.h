#pragma once

#include "core/records/tables/table.h"

#include <deque>

namespace fcm {

/// Yields each raw row, blank or not; false after the last.
using RowReader = std::move_only_function<bool(Cells&, RowMarks&)>;

/// A table made from rows of cells, among the first of which is the header.
class Grid final : public Table {
public:
    /// In CSV a row of another width is a mistake. In a sheet it is only empty cells, or a remark in the margin.
    enum class Rows : bool { even, ragged };

    Grid(std::string name, RowReader rows, const ColumnMapping& chosen, Rows shape = Rows::even);

    /// How many of the first rows are as wide as the header.
    [[nodiscard]] std::size_t regular_rows() const;

private:
    bool read_row(Cells& cells) override;
    bool next_filled(Cells& cells);
    void fit_to_header(Cells& cells) const;

    RowReader rows_;
    Rows shape_;
    std::deque<Cells> ahead_;
    std::deque<RowMarks> marks_ahead_;
    std::exception_ptr failure_ahead_; ///< Thrown when its row is reached, so that it names that row
    bool space_after_separator_ = false;
};

} // namespace fcm
