#pragma once

#include "core/workflows/reviewing/review.h"
#include "ui/shared/session.h"

namespace fcm::ui {

/// Where the reviewer was.
struct Place {
    NoteKey note = 0;
    std::optional<MaskedRange> selection;
};

/// Saves reviewers' edits, and undoes and redoes them across notes. A large one is saved in the background.
class ReviewHistory : public QObject {
    Q_OBJECT

public:
    ReviewHistory(Session& session, QObject* parent);

    void apply(const ReviewEdit& edit, const Place& place, const std::function<void()>& then = {});
    /// For an edit that was saved elsewhere.
    void remember(ReviewEdit inverse, const Place& place);
    void undo() { replay(undo_, redo_); }
    void redo() { replay(redo_, undo_); }
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

Q_SIGNALS:
    void returned_to(const fcm::ui::Place& place);

private:
    using Steps = std::vector<std::pair<ReviewEdit, Place>>;

    void save(const ReviewEdit& edit, const std::function<void(ReviewEdit)>& saved);
    void replay(Steps& from, Steps& to);

    Session* session_;
    Steps undo_;
    Steps redo_;
};

} // namespace fcm::ui
