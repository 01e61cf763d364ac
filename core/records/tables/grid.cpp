#include "core/records/tables/grid.h"

#include "core/records/bad_input.h"
#include "core/records/note_parts.h"

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::size_t rows_to_search = 20;

bool is_filled(const std::string& cell) { return !trim_spaces(cell).empty(); }

/// Without the empty cells at its end.
std::size_t width_of(const Cells& cells) {
    return std::find_if(cells.rbegin(), cells.rend(), is_filled).base() - cells.begin();
}

/// Titles and export details may come first. The header is the row with the most known names, or failing
/// that the first of full width. Below that one, a lone known name is taken for data.
std::size_t find_header(const std::deque<Cells>& rows, const ColumnMapping& chosen) {
    std::map<std::size_t, std::size_t> rows_by_width;
    for (const auto& row : rows) {
        ++rows_by_width[width_of(row)];
    }
    const auto usual_width = std::ranges::max_element(rows_by_width, {}, [](auto item) {
                                 return std::pair(item.second, item.first);
                             })->first;
    const std::size_t first_full =
        std::ranges::find_if(rows, [&](auto& row) { return width_of(row) >= usual_width; }) - rows.begin();
    std::size_t best = first_full;
    std::size_t most_known = find_columns(rows[best], chosen).size();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto known = find_columns(rows[i], chosen).size();
        const bool is_sole_column = i == 0 && rows[i].size() == 1 && rows.size() > 1 && most_known == 0;
        if (known > most_known && (known > 1 || is_sole_column)) {
            best = i;
            most_known = known;
        }
    }
    return best;
}

} // namespace

bool Table::next(Cells& cells) {
    try {
        const bool found = read_row(cells);
        row_ += found ? 1 : 0;
        return found;
    } catch (const Error&) {
        locate(name_, row_ + 1);
    }
}

Grid::Grid(std::string name, RowReader rows, const ColumnMapping& chosen, Rows shape)
    : Table(std::move(name)), rows_(std::move(rows)), shape_(shape) {
    try {
        for (Cells cells; ahead_.size() < rows_to_search && next_filled(cells);) {
            ahead_.push_back(std::move(cells));
            marks_ahead_.push_back(marks_);
            cells.clear();
        }
    } catch (const Error&) {
        if (ahead_.empty()) {
            throw;
        }
        failure_ahead_ = std::current_exception();
    }
    if (ahead_.empty()) {
        return;
    }
    const auto header = ahead_.begin() + find_header(ahead_, chosen);
    header->resize(width_of(*header));
    for (const auto& cell : *header) {
        columns_.emplace_back(trim_spaces(cell));
    }
    space_after_separator_ = header->size() > 1 && std::all_of(header->begin() + 1, header->end(),
                                                               [](const auto& cell) { return cell.starts_with(' '); });
    marks_ahead_.erase(marks_ahead_.begin(), marks_ahead_.begin() + (header + 1 - ahead_.begin()));
    ahead_.erase(ahead_.begin(), header + 1);
}

std::size_t Grid::regular_rows() const {
    return std::ranges::count_if(
        ahead_, [&](const Cells& row) { return row.size() >= columns_.size() && width_of(row) <= columns_.size(); });
}

bool Grid::next_filled(Cells& cells) {
    while (rows_(cells, marks_ = {})) {
        const bool ends_copy = cells.size() == 1 && cells[0] == "\\."; // PostgreSQL's
        if (std::ranges::any_of(cells, is_filled) && !ends_copy) {
            return true;
        }
    }
    return false;
}

void Grid::fit_to_header(Cells& cells) const {
    if (shape_ == Rows::ragged) {
        cells.resize(columns_.size());
    }
    if (width_of(cells) > columns_.size()) {
        throw BadInput(fmt::format("it has {} cells, but the header names {}. Text that holds the separator must be in "
                                   "double quotes.",
                                   width_of(cells), columns_.size()));
    }
    if (cells.size() < columns_.size() && !allows_short_rows_) {
        throw BadInput(fmt::format("it has only {} of the header's {} cells. The file may be cut short, or text with "
                                   "a line break may lack its double quotes.",
                                   cells.size(), columns_.size()));
    }
    cells.resize(columns_.size());
    for (std::size_t i = 1; space_after_separator_ && i < cells.size(); ++i) {
        cells[i].erase(0, cells[i].starts_with(' ') ? 1 : 0);
    }
}

bool Grid::read_row(Cells& cells) {
    while (true) {
        if (!ahead_.empty()) {
            cells = std::move(ahead_.front());
            marks_ = std::move(marks_ahead_.front());
            ahead_.pop_front();
            marks_ahead_.pop_front();
        } else if (failure_ahead_) {
            std::rethrow_exception(failure_ahead_);
        } else if (!next_filled(cells)) {
            return false;
        }
        fit_to_header(cells);
        // Exports that were joined into one file repeat their header.
        if (cells.size() == 1 || !std::ranges::equal(cells, columns_, {}, trim_spaces)) {
            return true;
        }
    }
}

} // namespace fcm
