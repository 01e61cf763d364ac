#pragma once

#include "core/records/documents/office_package.h"
#include "core/records/workbooks/sheets.h"

// FreeXL 2.0 is not used, because it loses text without a word: in .xlsx, inline strings and all but
// the last run of formatted text; in .xls, the end of a string of more than about 4,000 characters.
namespace fcm {

// Each gives a table for each sheet. They throw BadInput.

/// Excel 2007 and later, or OpenDocument.
std::vector<TableOpener> zipped_sheets(const ByteSource& file, const ReadOptions& options);
std::vector<Sheet> xlsx_sheets(const std::shared_ptr<const OfficePackage>& package);
std::vector<Sheet> ods_sheets(const std::shared_ptr<const OfficePackage>& package);
/// Excel 97 to 2003.
std::vector<TableOpener> xls_sheets(const ByteSource& file, const ReadOptions& options);

} // namespace fcm
