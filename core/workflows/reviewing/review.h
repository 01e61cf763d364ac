#pragma once

#include "core/masking/sentences.h"
#include "core/workflows/opening/project.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/review_store.h"

namespace fcm {

/// A note as the reviewers have left it.
struct ReviewedNote {
    NoteKey key = 0;
    Note note;
    Annotation annotation; ///< With every decision applied
    NoteReview review;
    NoteStatus status = NoteStatus::to_review; ///< Worked out afresh, not read from the table
};

/// The state to give some notes and some wordings.
struct ReviewEdit {
    std::vector<std::pair<NoteKey, NoteReview>> notes;
    std::vector<std::pair<std::string, std::optional<Decision>>> terms;
};

/// How much a span needs a reviewer's eye: most where it may be a name, and 0 where the rules are sure.
int doubt_of(const Span& span);
/// How much a note needs a reviewer's eye. The queue is in this order.
int doubt_of(const ReviewedNote& note);

/// Reads and changes reviewers' decisions. It keeps the policy, the opt-outs and the decisions on every occurrence as
/// they were at its making, so make one for each piece of work.
class Review {
public:
    explicit Review(Project& project);

    [[nodiscard]] const MaskRules& rules() const { return rules_; }
    [[nodiscard]] const DecisionApplier& applier() const { return applier_; }
    [[nodiscard]] const TermDecisions& term_decisions() const { return applier_.terms(); }

    [[nodiscard]] ReviewedNote load(NoteKey key) const;
    [[nodiscard]] ReviewedNote complete(StoredNote stored, NoteReview review) const;
    /// Every note, opted out or not.
    void for_each_note(std::string_view stage, const Progress& progress,
                       const std::function<void(ReviewedNote&)>& visit) const;

    [[nodiscard]] std::string masked(const ReviewedNote& note, int level,
                                     std::vector<MaskedRange>* ranges = nullptr) const;
    /// For each of split_sentences: whether someone approved the same masked words, at this level, in another note.
    [[nodiscard]] std::vector<bool> already_read(const ReviewedNote& note, int level) const;

    /// These describe an edit, and change nothing. They throw Error for one that is not allowed.
    /// A correction also goes to the same words elsewhere in the note.
    [[nodiscard]] static ReviewEdit decide(const ReviewedNote& note, const NoteDecision& decision);
    /// Each unknown word stays hidden, at level 0 too.
    [[nodiscard]] static ReviewEdit hide_unknown_words(const ReviewedNote& note);
    [[nodiscard]] ReviewEdit decide_everywhere(const ReviewedNote& note, NoteDecision decision) const;
    [[nodiscard]] ReviewEdit approve(const ReviewedNote& note, int level) const;
    [[nodiscard]] ReviewEdit hold_back(const ReviewedNote& note) const;
    [[nodiscard]] static ReviewEdit return_to_queue(const ReviewedNote& note);

    /// Saves the edit durably, updates the status of every note that it touches, and returns the edit that undoes it.
    ReviewEdit apply(const ReviewEdit& edit, const Progress& progress = {});
    void refresh_all(const Progress& progress);

private:
    [[nodiscard]] std::vector<std::uint64_t> sentence_hashes(const ReviewedNote& note, int level) const;
    void save_status(const ReviewedNote& note);

    Project* project_;
    MaskRules rules_;
    OptOuts opt_outs_;
    DecisionApplier applier_;
};

} // namespace fcm
