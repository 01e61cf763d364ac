#pragma once

#include "core/records/tables/table.h"

namespace fcm {

// Each gives a table for each sheet, called "FILE/SHEET" if there are several. They throw BadInput.

/// Excel 2007 and later. FreeXL 2.0 is not used for these: it loses inline strings, the text that
/// formulas yield, and all but the last run of formatted text.
std::vector<TableOpener> xlsx_sheets(const ByteSource& file, const ReadOptions& options);

/// Excel 97 to 2003, through FreeXL. The file's name must be its path on the disk.
std::vector<TableOpener> xls_sheets(const ByteSource& file, const ReadOptions& options);

/// Whole numbers without a fraction or exponent, as long as all their digits are exact.
std::string number_cell(double number);

} // namespace fcm
