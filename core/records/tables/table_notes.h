#pragma once

#include "core/records/tables/table.h"

namespace fcm {

struct TableWithoutNotes {
    std::string name;
    std::string problem; ///< Empty for an empty table
};

/// Streams a table's notes. If it has no text column, reads nothing and says so:
/// the caller knows whether the user asked for this table or it only lay beside the notes.
std::optional<TableWithoutNotes> read_table_notes(const TableOpener& open, const ReadOptions& options,
                                                  const NoteSink& sink);

} // namespace fcm
