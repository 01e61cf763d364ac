#pragma once

#include "core/federation/cohort.h"

namespace fcm {

struct StudyWarning {
    std::string setting; ///< The key of the setting to change; empty if the notes are the cause
    std::string text;    ///< In plain words, with what to change
};

/// What to tell the user before a run. It reads exact counts, so it is for this computer only. Of `cohort`, only
/// `hospitals`, `patients`, `notes_without_patient_id` and `ids_at_several_hospitals` need be filled in.
std::vector<StudyWarning> study_warnings(const Study& study, const CohortSummary& cohort);

} // namespace fcm
