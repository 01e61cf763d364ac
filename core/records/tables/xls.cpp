#include "core/base/file_walk.h"
#include "core/records/bad_input.h"
#include "core/records/tables/grid.h"
#include "core/records/tables/workbook.h"

#include <QString>

#include <cmath>
#include <fmt/format.h>
#include <freexl.h>

namespace fcm {
namespace {

using Handle = std::shared_ptr<const void>;

void require(int status) {
    if (status != FREEXL_OK) {
        throw BadInput("the workbook is damaged, or has a password. Save it again as .xlsx, without one.");
    }
}

std::string text_of(const char* text) { return QString::fromUtf8(text).toStdString(); }

std::string cell_at(const Handle& book, unsigned row, unsigned short column) {
    FreeXL_CellValue cell{};
    require(freexl_get_cell_value(book.get(), row, column, &cell));
    switch (cell.type) {
    case FREEXL_CELL_NULL:
        return {};
    case FREEXL_CELL_INT:
        return std::to_string(cell.value.int_value);
    case FREEXL_CELL_DOUBLE:
        return number_cell(cell.value.double_value);
    default: // Dates too, which FreeXL writes as YYYY-MM-DD
        return text_of(cell.value.text_value);
    }
}

RowReader rows_of(const Handle& book, unsigned short sheet) {
    return [book, sheet, row = 0U](Cells& cells) mutable {
        unsigned rows = 0;
        unsigned short columns = 0;
        require(freexl_select_active_worksheet(book.get(), sheet));
        require(freexl_worksheet_dimensions(book.get(), &rows, &columns));
        if (row >= rows) {
            return false;
        }
        cells.resize(columns);
        for (unsigned short column = 0; column < columns; ++column) {
            cells[column] = cell_at(book, row, column);
        }
        ++row;
        return true;
    };
}

} // namespace

std::string number_cell(double number) {
    if (std::abs(number) >= 1e15) {
        return fmt::format("{:.14E}", number);
    }
    return fmt::format("{:.15g}", number);
}

std::vector<TableOpener> xls_sheets(const ByteSource& file, const ReadOptions& options) {
    check_size(std::filesystem::file_size(file.name()), ExpansionLimits().inner_zip_bytes, "the workbook");
    const void* opened = nullptr;
    const int status = freexl_open(file.name().c_str(), &opened);
    const Handle book(opened, freexl_close);
    require(status);
    unsigned protection = 0;
    require(freexl_get_info(opened, FREEXL_BIFF_PASSWORD, &protection));
    require(protection == FREEXL_BIFF_OBFUSCATED ? FREEXL_INVALID_HANDLE : FREEXL_OK);
    unsigned count = 0;
    require(freexl_get_info(opened, FREEXL_BIFF_SHEET_COUNT, &count));
    if (count > limits::sheets) {
        throw BadInput(fmt::format("it has more than {} sheets, which is the limit.", limits::sheets));
    }
    std::vector<TableOpener> tables;
    for (unsigned sheet = 0; sheet < count; ++sheet) {
        const char* title = nullptr;
        require(freexl_get_worksheet_name(opened, sheet, &title));
        auto name = count == 1 ? file.name() : file.name() + "/" + text_of(title);
        tables.emplace_back([book, sheet, &options, name = std::move(name)] {
            return std::make_unique<Grid>(name, rows_of(book, sheet), options.columns, Grid::Rows::ragged);
        });
    }
    return tables;
}

} // namespace fcm
