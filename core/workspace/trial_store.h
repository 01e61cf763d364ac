#pragma once

#include "core/trials/trial.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// A trial's row in one workspace. Never reused.
using TrialKey = std::int64_t;

struct TrialRecord {
    TrialKey key = 0;
    std::string name;
    std::string title;
};

/// In the order in which they were added.
std::vector<TrialRecord> list_trials(Workspace& workspace);
/// By its name, in any letter case. Throws Error, listing the names, if there is none.
TrialKey find_trial(Workspace& workspace, std::string_view name);
Trial load_trial(Workspace& workspace, TrialKey key);

struct AddedTrials {
    std::vector<TrialKey> keys; ///< One for each trial given
    std::int64_t repeated = 0;  ///< Left as they were, with any edits
};

/// All or none. A name that is taken by other criteria is an Error, unless `replaces`, which keeps the choices.
AddedTrials add_trials(Workspace& workspace, std::span<const Trial> trials, bool replaces = false);
/// Throws Error if the trial is not valid, or has another one's name.
void save_trial(Workspace& workspace, TrialKey key, const Trial& trial);
void remove_trial(Workspace& workspace, TrialKey key);

/// What a clinician says of a patient. Stored as numbers: never reorder.
enum class Choice : std::uint8_t { undecided, confirmed, rejected };
inline constexpr auto choice_names = std::to_array<std::string_view>({"undecided", "confirmed", "rejected"});

inline constexpr std::size_t longest_reason = 1'000; ///< Bytes

struct TrialDecision {
    Choice choice = Choice::undecided;
    std::string reason;
    std::string user;
    std::string time;

    bool operator==(const TrialDecision&) const = default;
};

/// All that one patient has. A decision is kept with each, so that it is erased with them.
struct PatientRecords {
    std::vector<NoteKey> notes;
    std::vector<std::int64_t> charts;

    auto operator<=>(const PatientRecords&) const = default;
};

/// Without a user and a time, it gets this one's and the present, and is returned so.
TrialDecision save_decision(Workspace& workspace, TrialKey trial, const PatientRecords& patient,
                            TrialDecision decision);

struct TrialDecisions {
    std::unordered_map<NoteKey, TrialDecision> by_note;
    std::unordered_map<std::int64_t, TrialDecision> by_chart;
};
TrialDecisions load_decisions(Workspace& workspace, TrialKey trial);

/// The latest import when the trial was added, or when its list was last marked as seen.
std::int64_t seen_import(Workspace& workspace, TrialKey trial);
void mark_list_seen(Workspace& workspace, TrialKey trial);

/// Noised counts that were paid for, as JSON.
void store_count(Workspace& workspace, TrialKey trial, std::string_view json);
/// The newest first.
std::vector<std::string> stored_counts(Workspace& workspace, TrialKey trial);

} // namespace fcm
