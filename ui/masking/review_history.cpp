#include "ui/masking/review_history.h"

namespace fcm::ui {

ReviewHistory::ReviewHistory(Session& session, QObject* parent) : QObject(parent), session_(&session) {
    connect(&session, &Session::about_to_open, this, [this] {
        undo_.clear();
        redo_.clear();
    });
}

void ReviewHistory::save(const ReviewEdit& edit, const std::function<void(ReviewEdit)>& saved) {
    if (edit.terms.empty() && edit.notes.size() == 1) {
        saved(Review(session_->project()).apply(edit));
    } else {
        session_->write(
            [edit](Project& project, const Progress& progress) { return Review(project).apply(edit, progress); },
            saved);
    }
}

void ReviewHistory::apply(const ReviewEdit& edit, const Place& place, const std::function<void()>& then) {
    save(edit, [=, this](ReviewEdit inverse) {
        remember(std::move(inverse), place);
        if (then) {
            then();
        }
    });
}

void ReviewHistory::remember(ReviewEdit inverse, const Place& place) {
    undo_.emplace_back(std::move(inverse), place);
    redo_.clear();
    Q_EMIT session_->review_changed();
}

void ReviewHistory::replay(Steps& from, Steps& to) {
    if (from.empty()) {
        return;
    }
    save(from.back().first, [this, &from, &to](ReviewEdit inverse) {
        to.emplace_back(std::move(inverse), from.back().second);
        from.pop_back();
        Q_EMIT session_->review_changed();
        Q_EMIT returned_to(to.back().second);
    });
}

} // namespace fcm::ui
