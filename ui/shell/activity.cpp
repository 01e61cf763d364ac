#include "ui/shell/activity.h"

#include "ui/shared/language.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QProgressBar>
#include <QStatusBar>

namespace fcm::ui {
namespace {

/// A label and a bar that follow a `progressed` signal.
template <typename Source>
std::pair<QLabel*, QProgressBar*> follow_progress(Source* source) {
    QLabel* label = make_label();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    QObject::connect(source, &Source::progressed, bar, [=](const QString& stage, double fraction) {
        constexpr int steps = 1000;
        label->setText(label->fontMetrics().elidedText(from_core(stage.toStdString()), Qt::ElideMiddle, 360));
        bar->setMaximum(fraction < 0 ? 0 : steps);
        bar->setValue(static_cast<int>(fraction * steps));
    });
    return {label, bar};
}

QString review_summary(Session& session) {
    const auto counts = count_by_status(session.project().workspace());
    QStringList parts;
    for (const auto [status, count] : std::views::enumerate(counts)) {
        if (count > 0 || status <= std::to_underlying(NoteStatus::approved)) {
            const auto name = from_core(note_status_names.at(status));
            parts << number(count) + ' ' + name.front().toLower() + name.mid(1);
        }
    }
    return parts.join(" · ");
}

} // namespace

QStatusBar* make_status_bar(Session& session) {
    auto* status = new QStatusBar;
    status->setSizeGripEnabled(false);
    status->setMinimumHeight(28);
    QLabel* message = make_label();
    message->setObjectName("message");
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status->addWidget(message, 1);
    QObject::connect(&session, &Session::told, message, [message](const QString& text) {
        message->setText(text);
        message->setToolTip(text.isEmpty() ? text : plain_tooltip(text));
    });

    const auto [stage, bar] = follow_progress(&session);
    bar->setFixedWidth(140);
    auto* cancel = new QPushButton(Session::tr("Cancel"));
    cancel->setProperty("role", "link");
    cancel->setFixedHeight(22);
    QObject::connect(cancel, &QPushButton::clicked, &session, &Session::cancel_jobs);
    for (QWidget* part : std::initializer_list<QWidget*>{stage, bar, cancel}) {
        status->addPermanentWidget(part);
        part->hide();
        QObject::connect(&session, &Session::progressed, part,
                         [part, cancel, &session] { part->setVisible(part != cancel || !session.is_training()); });
        QObject::connect(&session, &Session::busy_changed, part, &QWidget::hide);
    }

    QLabel* review = make_label();
    review->setObjectName("review_summary");
    status->addPermanentWidget(review);
    for (const auto changed : {&Session::opened, &Session::review_changed}) {
        QObject::connect(&session, changed, review,
                         [&session, review] { session.attempt([&] { review->setText(review_summary(session)); }); });
    }
    return status;
}

QWidget* make_banner(Session& session) {
    auto* banner = new QFrame;
    banner->setObjectName("banner");
    QLabel* text = make_paragraph();
    text->setObjectName("failure");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(Session::tr("Dismiss"));
    dismiss->setFocusPolicy(Qt::TabFocus);
    dismiss->setShortcut(Qt::Key_Escape);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(16, 8, 16, 8);
    row->addWidget(text, 1);
    row->addWidget(dismiss);
    banner->hide();
    QObject::connect(dismiss, &QPushButton::clicked, banner, &QWidget::hide);
    QObject::connect(&session, &Session::told, banner, &QWidget::hide);
    QObject::connect(&session, &Session::failed, banner, [=](const QString& message) {
        text->setText(message);
        banner->show();
    });
    return banner;
}

WritingOverlay::WritingOverlay(Session& session, QWidget* parent) : QWidget(parent) {
    auto* card = new Card;
    panel_ = card;
    card->setFixedWidth(420);
    card->body()->setContentsMargins(22, 20, 22, 18);
    card->body()->setSpacing(12);
    const auto [stage, bar] = follow_progress(session.writer());
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel_write");
    card->body()->addWidget(stage);
    card->body()->addWidget(bar);
    card->body()->addWidget(cancel, 0, Qt::AlignRight);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
    setAttribute(Qt::WA_NoMousePropagation);
    parent->installEventFilter(this);
    hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, this, [this, cancel] {
        panel_->show();
        cancel->setFocus();
        update();
    });
    connect(cancel, &QPushButton::clicked, session.writer(), &Job::cancel);
    connect(session.writer(), &Job::running_changed, this, [this, delay, stage](bool is_running) {
        panel_->hide();
        stage->setText(tr("Working…"));
        setVisible(is_running);
        if (is_running) {
            focused_ = QApplication::focusWidget();
            raise();
            setFocus();
            delay->start(250);
        } else {
            delay->stop();
            if (focused_ != nullptr) {
                focused_->setFocus();
            }
        }
    });
}

bool WritingOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void WritingOverlay::paintEvent(QPaintEvent* /*event*/) {
    if (panel_->isVisible()) {
        QColor veil = colors().sidebar;
        veil.setAlphaF(0.45F);
        QPainter(this).fillRect(rect(), veil);
    }
}

} // namespace fcm::ui
