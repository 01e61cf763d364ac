#pragma once

#include "core/workflows/reviewing/review.h"

namespace fcm {

/// One wording, as it is masked across the workspace.
struct DistinctTerm {
    std::string words; ///< As first written
    NoteKey example_note = 0;
    Span example;
    std::int64_t mentions = 0;
    std::int64_t notes = 0;
};

/// The terms, traits and flagged words that no reviewer has settled: the doubtful first, and then the commonest.
std::vector<DistinctTerm> list_terms(Project& project, const Progress& progress = {});

} // namespace fcm
