#pragma once

#include "core/workflows/trials/candidates.h"

namespace fcm {

struct CandidateExport {
    std::filesystem::path file;     ///< Ending in .csv or .jsonl
    bool is_confirmed_only = false; ///< Otherwise also the candidates on whom nobody has decided
    /// The screening log: everyone who was screened, with the reason for which they are out, and no evidence.
    bool is_log = false;
    /// For the hospital's own recruiters: the patients' ids, names, ages and last visits, the reasons that were typed,
    /// and the evidence from notes that are not held back. Otherwise there are only the pseudonyms that exported notes
    /// have, and no word of any note.
    bool keeps_ids = false;
    std::string hospital; ///< Empty for all
    std::string as_of;
};

/// Screens afresh, writes the whole file or nothing, and returns the number of patients. Those who opted out are
/// never in it, and those who were rejected only in a log.
std::int64_t export_candidates(Project& project, TrialKey trial, const CandidateExport& request,
                               const Progress& progress = {});

} // namespace fcm
