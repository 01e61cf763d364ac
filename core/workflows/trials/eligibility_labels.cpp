#include "core/workflows/trials/eligibility_labels.h"

#include "core/base/spelling.h"
#include "core/workflows/trials/candidates.h"

namespace fcm {

std::string eligibility_label(std::string_view trial_name) {
    // Either mark would part a list of labels.
    return ("Eligible: " + QString::fromUtf8(trial_name).replace('|', ' ').replace(',', ' '))
        .simplified()
        .toStdString();
}

bool is_eligibility_label(std::string_view label) { return folded(label).starts_with(folded(eligibility_label(""))); }

std::optional<TrialKey> trial_of_label(Workspace& workspace, std::string_view label) {
    auto trials = list_trials(workspace);
    std::erase_if(trials,
                  [&](const TrialRecord& trial) { return folded(eligibility_label(trial.name)) != folded(label); });
    if (trials.size() > 1) {
        throw Error(fmt::format("The label \"{}\" fits more than one trial. Rename one of them.", label));
    }
    return trials.empty() ? std::nullopt : std::optional(trials.front().key);
}

EligibilityLabels::EligibilityLabels(Project& project, const std::vector<std::string>& labels,
                                     const Progress& progress) {
    for (const auto& label : labels) {
        if (const auto trial =
                is_eligibility_label(label) ? trial_of_label(project.workspace(), label) : std::nullopt) {
            auto& notes = notes_by_label_.emplace_back(label, std::unordered_set<NoteKey>()).second;
            const Screening screening =
                screen_trial(project, *trial, {.keeps_patients_apart = true, .parts_hospitals = true}, progress);
            for (const auto& patient : screening.patients) {
                if (patient.is_listed()) {
                    notes.insert_range(patient.records.notes);
                }
            }
        }
    }
}

void EligibilityLabels::apply(StoredNote& stored) const {
    for (const auto& [label, notes] : notes_by_label_) {
        if (notes.contains(stored.key)) {
            stored.note.labels.push_back(label);
        }
    }
}

} // namespace fcm
