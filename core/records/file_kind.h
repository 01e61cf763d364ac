#pragma once

#include "core/records/tables/table.h"

namespace fcm {

enum class FileKind : std::uint8_t { csv, json, workbook, parquet, fhir, xml, hl7, html, text, letter, unreadable };

/// Tells a file's format by its first bytes and its extension. A file of an unknown type is taken for
/// text only if the user named it.
FileKind kind_of(const ByteSource& file, const ReadOptions& options, bool is_listed);

/// Why a file of the kind `unreadable` is skipped.
std::string unreadable_reason(const ByteSource& file);

/// One table for CSV, JSON and Parquet, one for each sheet of a workbook, and none for other kinds.
std::vector<TableOpener> tables_in(const ByteSource& file, FileKind kind, const ReadOptions& options);

} // namespace fcm
