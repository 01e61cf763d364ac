#pragma once

#include "core/workflows/trials/candidates.h"

namespace fcm {

struct CandidateExport {
    std::filesystem::path file;     ///< Ending in .csv or .jsonl
    bool is_confirmed_only = false; ///< Otherwise also the candidates on whom nobody has decided
    /// For the hospital's own recruiters: the patients' ids, and the evidence from notes that are not held back.
    /// Otherwise there are only the pseudonyms that exported notes have, and no word of any note.
    bool keeps_ids = false;
    std::string hospital; ///< Empty for all
    std::string as_of;
};

/// Screens afresh, writes the whole file or nothing, and returns the number of patients. Those who were rejected or
/// opted out are never in it.
std::int64_t export_candidates(Project& project, TrialKey trial, const CandidateExport& request,
                               const Progress& progress = {});

} // namespace fcm
