#pragma once

#include "core/workflows/opening/project.h"
#include "core/workspace/trial_store.h"

// A study predicts eligibility for a trial by naming its label. No note stores it: it is worked out when a study reads
// the notes, at each hospital from its own copy of the trial and its own clinicians' choices.

namespace fcm {

/// "Eligible: NCT01234567".
std::string eligibility_label(std::string_view trial_name);

bool is_eligibility_label(std::string_view label);

/// None if no trial here has the label. Throws Error if two have.
std::optional<TrialKey> trial_of_label(Workspace& workspace, std::string_view label);

class EligibilityLabels {
public:
    /// Screens for those of the `labels` that name a trial. Each patient's label rests on their own notes and choice.
    EligibilityLabels(Project& project, const std::vector<std::string>& labels, const Progress& progress);

    /// Gives the note each label for which its patient is confirmed, or a candidate whom nobody has rejected.
    void apply(StoredNote& stored) const;

private:
    std::vector<std::pair<std::string, std::unordered_set<NoteKey>>> notes_by_label_;
};

} // namespace fcm
