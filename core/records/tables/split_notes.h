#pragma once

#include "core/records/tables/table.h"

#include <unordered_map>

namespace fcm {

/// Joins the numbered rows of each note, in whatever order they come. Only unfinished notes are held.
class SplitNotes {
public:
    /// Reads `table` to its end, to learn how many rows each note has and how they were cut.
    SplitNotes(Table& table, const ColumnIndex& index);

    /// Takes a row, and returns the whole note if this was its last. Throws BadInput.
    std::optional<Note> add(Note&& row, std::string_view line_number);

private:
    struct Unfinished {
        Note note;
        std::map<std::uint64_t, std::string> lines;
        std::size_t rows = 0;
        std::size_t bytes = 0;
    };

    [[nodiscard]] std::string joined(const std::map<std::uint64_t, std::string>& lines) const;

    std::unordered_map<std::string, std::size_t> row_counts_;
    std::unordered_map<std::string, Unfinished> unfinished_;
    bool cut_at_fixed_width_ = false;
};

} // namespace fcm
