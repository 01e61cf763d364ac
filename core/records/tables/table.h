#pragma once

#include "core/base/byte_stream.h"
#include "core/records/tables/columns.h"

namespace fcm {

/// What a sheet shows of a row beyond its text.
struct RowMarks {
    bool is_hidden = false;
    std::vector<std::size_t> struck_columns;
};

/// Named columns and a stream of rows, whatever the file's format.
class Table {
public:
    explicit Table(std::string name) : name_(std::move(name)) {}
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    virtual ~Table() = default;

    /// The next row that is not blank, with a cell for each column; false after the last.
    bool next(Cells& cells);

    /// For tables that are typed by hand, where a row may stop after its last filled cell.
    void allow_short_rows() { allows_short_rows_ = true; }

    [[nodiscard]] const std::string& name() const { return name_; }
    /// None for an empty file. A later JSON object may add more.
    [[nodiscard]] const Cells& columns() const { return columns_; }
    /// The number of the row just read, from 1. The header and blank rows do not count.
    [[nodiscard]] std::size_t row() const { return row_; }
    /// Of the row just read. Hidden rows hold no notes, but a filter must not hide an opt-out.
    [[nodiscard]] const RowMarks& marks() const { return marks_; }

    bool is_hidden = false; ///< The whole sheet

protected:
    /// May throw BadInput, to which `next` adds the place.
    virtual bool read_row(Cells& cells) = 0;

    Cells columns_;
    RowMarks marks_;
    bool allows_short_rows_ = false;

private:
    std::string name_;
    std::size_t row_ = 0;
};

using TablePtr = std::unique_ptr<Table>;
/// Starts the same table afresh on every call, which is how a reader looks ahead in constant memory.
using TableOpener = std::function<TablePtr()>;

TablePtr open_csv(const ByteSource& file, const ReadOptions& options);
TablePtr open_parquet(const ByteSource& file, const ReadOptions& options);
TablePtr open_json_table(const ByteSource& file, const ReadOptions& options);

/// Whether the first line of a file's text names a table's columns.
bool starts_with_header(std::string_view text, const ColumnMapping& chosen);

} // namespace fcm
