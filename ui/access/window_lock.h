#pragma once

#include "ui/shared/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMainWindow;
class QTimer;

namespace fcm::ui {

/// Takes the place of everything in the window while an encrypted workspace is locked, and locks it when nobody has
/// used it for a while. Work in the background goes on, so the key stays in memory.
class WindowLock : public QWidget {
    Q_OBJECT

public:
    WindowLock(Session& session, QMainWindow* window);

    void lock();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch_idleness();
    void try_passphrase();
    void set_locked(bool is_locked);
    void show_fault(const QString& message);

    Session* session_;
    QMainWindow* window_;
    QTimer* idle_;
    QLabel* title_;
    QLineEdit* passphrase_;
    QLabel* fault_;
    bool awaits_opening_ = false; ///< As another person
};

} // namespace fcm::ui
