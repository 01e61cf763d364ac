#pragma once

#include "core/workspace/workspace.h"

// A mark is a keyed hash of a patient's id or of a note. Marks outlive the notes, so that patients who come back under
// another hospital's name bring their spending with them. These functions need a transaction.

namespace fcm {

enum class Marking : std::uint8_t {
    if_ledger_in_use, ///< A workspace that only masks keeps no marks
    new_notes,
    all_notes,
};

/// Marks notes and images, and fills `shared_patients` with each pair of hospitals that have a mark in common.
void mark_patients(Workspace& workspace, Marking marking);

/// The keys of the pairs of hospitals that hold the very same note or image at present.
std::vector<std::pair<std::int64_t, std::int64_t>> hospitals_with_same_notes(Workspace& workspace);

} // namespace fcm
