#pragma once

#include "core/records/file_kind.h"
#include "core/vocabulary/import/term_table.h"

namespace fcm {

/// The rows of a hospital's own table of terms. Throws Error, naming the file and the row.
std::vector<TermRow> read_local_terms(const ByteSource& file, FileKind kind, const std::string& encoding);

/// Adds the rows, whose terms replace any other meaning. Throws Error for those that cannot be placed.
void add_local_terms(Draft& draft, std::vector<TermRow> rows);

} // namespace fcm
