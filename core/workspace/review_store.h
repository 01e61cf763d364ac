#pragma once

#include "core/masking/decisions.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// A reviewer's word on a whole note: approved, or held back.
struct Verdict {
    bool is_approval = false;
    std::string user;
    std::string time;
    int level = 0;
    std::string text_hash; ///< SHA-256 of the text masked at `level`
    bool is_from_sample = false;

    bool operator==(const Verdict&) const = default;
};

/// All that reviewers have said of one note.
struct NoteReview {
    std::vector<NoteDecision> decisions; ///< In order, and free of overlaps
    std::optional<Verdict> verdict;

    bool operator==(const NoteReview&) const = default;
};

NoteReview load_review(Workspace& workspace, NoteKey key);
void save_review(Workspace& workspace, NoteKey key, const NoteReview& review);

TermDecisions load_term_decisions(Workspace& workspace);
void save_term_decision(Workspace& workspace, std::string_view wording, const std::optional<Decision>& decision);

std::vector<NoteKey> notes_with_decisions(Workspace& workspace);
std::vector<NoteKey> notes_with_approvals(Workspace& workspace);

/// Replaces the hashes of the masked sentences that someone read when they approved this note.
void save_read_sentences(Workspace& workspace, NoteKey key, std::span<const std::uint64_t> hashes);
bool is_read_elsewhere(Workspace& workspace, std::uint64_t hash, NoteKey besides);

struct ExportCounts {
    std::int64_t approved = 0; ///< At the level, or a lower one
    std::int64_t others = 0;   ///< Those that only an export of unapproved notes takes
};
/// `hospital` is empty for all.
ExportCounts count_for_export(Workspace& workspace, int level, std::string_view hospital);

/// Adaptive masking: concepts' ids, each with the id that it is lifted to, or an empty one for the placeholder.
using Lifts = std::vector<std::pair<std::string, std::string>>;
Lifts load_lifts(Workspace& workspace);
void store_lifts(Workspace& workspace, const Lifts& lifts);

} // namespace fcm
