#pragma once

#include "core/records/side_tables.h"
#include "core/workspace/workspace.h"

namespace fcm {

struct LabelReport {
    std::int64_t notes = 0; ///< That a row matched
    std::int64_t rows = 0;
    std::int64_t unmatched_rows = 0;
};

/// Joins a table's labels to the notes that `is_in_scope`, given a note and its hospital. Needs a transaction. Throws
/// Error, naming `file`, if no row matches or one could be about several people.
LabelReport join_labels(Workspace& workspace, const LabelTable& table, const std::string& file,
                        const std::function<bool(NoteKey, std::int64_t)>& is_in_scope);

} // namespace fcm
