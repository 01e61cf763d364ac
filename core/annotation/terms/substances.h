#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// Finds the drugs that the vocabulary lacks, such as "MK-3475", by a dose or the like beside one use in the note.
void add_unlisted_drugs(const Passage& passage, Mentions& mentions);

/// Widens each substance to its whole name: "4-methyl-" before it, or "sulfate" after it.
void complete_substance_names(const Passage& passage, Mentions& mentions);

} // namespace fcm::terms
