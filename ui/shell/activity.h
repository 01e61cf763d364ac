#pragma once

#include "ui/shared/session.h"

#include <QWidget>

class QStatusBar;

// How the window shows progress and failure.

namespace fcm::ui {

/// Messages, how far review has come, and the progress of background work, with a way to cancel it.
QStatusBar* make_status_bar(Session& session);

/// Shows the latest failure until it is dismissed, or something succeeds.
QWidget* make_banner(Session& session);

/// Covers its parent during a long write. It takes the input at once, but shows only if the write takes a while.
class WritingOverlay : public QWidget {
    Q_OBJECT

public:
    WritingOverlay(Session& session, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* panel_;
    QPointer<QWidget> focused_;
};

} // namespace fcm::ui
