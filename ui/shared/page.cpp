#include "ui/shared/page.h"

#include "ui/shared/widgets.h"

namespace fcm::ui {

Page::Page(Session& session, const QString& name, const QString& title)
    : session_(&session), title_(title), body_(new QVBoxLayout(this)), header_(new QHBoxLayout) {
    setObjectName(name);
    setAccessibleName(title);
    body_->setContentsMargins(16, 12, 16, 14);
    body_->setSpacing(10);
    body_->addLayout(header_);
    header_->setSpacing(8);
    header_->addWidget(make_label(title, "title"));
    header_->addStretch();
    connect(&session, &Session::opened, this, &Page::mark_stale);
    connect(session.writer(), &Job::running_changed, this, &Page::refresh_if_due, Qt::QueuedConnection);
}

void Page::mark_stale() {
    is_stale_ = true;
    refresh_if_due();
}

void Page::refresh_if_due() {
    if (is_stale_ && isVisible() && session_->is_open() && is_for(session_->user())) {
        session_->attempt([this] {
            is_stale_ = false;
            refresh();
        });
    }
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh_if_due();
}

QAction* Page::add_action(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& action) {
    QAction* added = addAction(text, this, [this, action] { session_->attempt(action); });
    added->setObjectName(name);
    added->setShortcuts(keys);
    return added;
}

} // namespace fcm::ui
