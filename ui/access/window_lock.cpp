#include "ui/access/window_lock.h"

#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolTip>

namespace fcm::ui {

WindowLock::WindowLock(Session& session, QMainWindow* window)
    : QWidget(window), session_(&session), window_(window), idle_(new QTimer(this)),
      title_(make_paragraph({}, "title")), passphrase_(new QLineEdit), fault_(make_paragraph({}, "warning")) {
    setObjectName("window_lock");
    idle_->setObjectName("idle_timer");
    idle_->setSingleShot(true);
    passphrase_->setObjectName("unlock_passphrase");
    passphrase_->setEchoMode(QLineEdit::Password);
    passphrase_->setAccessibleName(tr("Passphrase"));
    passphrase_->setPlaceholderText(passphrase_->accessibleName());
    fault_->setObjectName("unlock_fault");
    auto* unlock = new QPushButton(tr("Unlock"));
    unlock->setObjectName("unlock");
    unlock->setProperty("role", "primary");
    auto* card = new Card;
    card->setFixedWidth(420);
    card->body()->setContentsMargins(22, 20, 22, 18);
    card->body()->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{
             title_, make_paragraph(tr("Any of its people can unlock it, and goes on under their own name."), "muted"),
             passphrase_, fault_}) {
        card->body()->addWidget(part);
    }
    card->body()->addWidget(unlock, 0, Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    column->addWidget(card, 0, Qt::AlignHCenter);
    column->addStretch();
    hide();

    connect(idle_, &QTimer::timeout, this, &WindowLock::lock);
    connect(unlock, &QPushButton::clicked, this, &WindowLock::try_passphrase);
    connect(passphrase_, &QLineEdit::returnPressed, this, &WindowLock::try_passphrase);
    connect(&session, &Session::ledger_changed, this, [this] { session_->attempt([this] { watch_idleness(); }); });
    connect(&session, &Session::failed, this, [this](const QString& message) {
        if (awaits_opening_) {
            show_fault(message);
        }
    });
    connect(&session, &Session::opened, this, [this] {
        idle_->stop();
        watch_idleness();
        if (std::exchange(awaits_opening_, false)) {
            set_locked(false);
        }
    });
    qApp->installEventFilter(this);
}

void WindowLock::watch_idleness() {
    Workspace& workspace = session_->project().workspace();
    if (!workspace.is_encrypted()) {
        return;
    }
    // A site's work changes the ledger too, and must not keep the window open.
    if (const std::chrono::minutes limit(idle_minutes(workspace));
        !idle_->isActive() || idle_->intervalAsDuration() != limit) {
        idle_->start(limit);
    }
}

void WindowLock::lock() {
    if (isHidden() && session_->is_open() && session_->project().workspace().is_encrypted()) {
        title_->setText(tr("%1 is locked").arg(qt(session_->path().filename().string())));
        set_locked(true);
    }
}

void WindowLock::set_locked(bool is_locked) {
    if (is_locked) {
        QToolTip::hideText();
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->hide();
        }
        for (QDialog* dialog : window_->findChildren<QDialog*>()) {
            dialog->reject();
        }
    }
    // Hidden, and not merely covered, so that neither keys nor screen readers reach them.
    for (QWidget* part :
         std::initializer_list<QWidget*>{window_->centralWidget(), window_->menuBar(), window_->statusBar()}) {
        part->setVisible(!is_locked);
    }
    window_->setAcceptDrops(!is_locked);
    setGeometry(window_->rect());
    setVisible(is_locked);
    show_fault({});
    if (is_locked) {
        raise();
        passphrase_->setFocus();
    } else {
        idle_->start();
    }
}

void WindowLock::show_fault(const QString& message) {
    fault_->setText(message);
    fault_->setVisible(!message.isEmpty());
}

void WindowLock::try_passphrase() try {
    const std::string typed = passphrase_->text().toStdString();
    passphrase_->setText({}); // Unlike clear(), this cannot be undone.
    const auto person = owner_of(session_->path(), typed);
    if (!person) {
        show_fault(tr("That is nobody's passphrase here."));
    } else if (person->key == session_->user().key && person->role == session_->user().role && !awaits_opening_) {
        set_locked(false);
    } else if (session_->is_training() || session_->is_writing()) {
        show_fault(
            tr("The work of %1 is under way. Until it ends, only they can unlock.").arg(qt(session_->user().name)));
    } else {
        sign_in(session_->path(), typed);
        awaits_opening_ = true;
        session_->open(session_->path());
    }
} catch (const std::exception& error) {
    show_fault(from_core(error.what()));
}

bool WindowLock::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::Shortcut:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
        if (idle_->isActive()) {
            idle_->start();
        }
        return event->type() == QEvent::Shortcut && !isHidden();
    case QEvent::Resize:
        if (watched == window_) {
            setGeometry(window_->rect());
        }
        return false;
    case QEvent::Show: // Work that ends now may want to show a patient's records.
        if (auto* dialog = qobject_cast<QDialog*>(watched);
            dialog != nullptr && !isHidden() && dialog->parent() != this) {
            dialog->setWindowOpacity(0);
            QTimer::singleShot(0, dialog, &QDialog::reject);
        }
        return false;
    default:
        return false;
    }
}

} // namespace fcm::ui
