#include "ui/stage/tour.h"

#include "ui/shared/widgets.h"

namespace fcm::ui {

Tour::Tour(Session& session, const QList<QAction*>& view, QAction* reset, QAction* leave)
    : session_(&session), stops_(make_stops()), title_(make_label()), caption_(make_paragraph()),
      timer_(new QTimer(this)),
      back_(add_action("tour_back", tr("Back"), Qt::Key_PageUp, [this] { go_to(current_ - 1); })),
      next_(add_action("tour_next", tr("Next"), Qt::Key_PageDown, [this] { go_to(current_ + 1); })),
      play_(add_action("tour_play", tr("Play"), Qt::Key_F5, [this] {
          if (play_->isChecked() && !next_->isEnabled()) {
              go_to(0);
          }
          timer_->start(std::chrono::seconds(stops_.at(current_).seconds));
      })) {
    setObjectName("tour");
    setAccessibleName(tr("Guided tour"));
    setFixedHeight(104);
    title_->setObjectName("tour_title");
    caption_->setObjectName("tour_caption");
    caption_->setAlignment(Qt::AlignTop);
    timer_->setObjectName("tour_timer");
    timer_->setSingleShot(true);
    play_->setCheckable(true);
    play_->setToolTip(tr("Go through the stops in about three minutes"));

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(title_);
    words->addWidget(caption_, 1);
    auto* buttons = new QGridLayout;
    buttons->addWidget(make_button(back_), 0, 0);
    buttons->addWidget(make_button(play_), 0, 1);
    buttons->addWidget(make_button(next_, "primary"), 0, 2);
    buttons->addWidget(make_menu_button(tr("View"), view), 1, 0);
    buttons->addWidget(make_button(reset), 1, 1);
    buttons->addWidget(make_button(leave), 1, 2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 8, 16, 6);
    row->setSpacing(16);
    row->addLayout(words, 1);
    row->addLayout(buttons);

    connect(&session, &Session::opened, this, [this] { go_to(current_); });
    connect(&session, &Session::busy_changed, this, &Tour::act_if_due, Qt::QueuedConnection);
    connect(timer_, &QTimer::timeout, this, &Tour::play_on);
    for (QAction* action : actions()) {
        action->setEnabled(false);
    }
    caption_->setText(tr("Inventing three hospitals and their patients…"));
}

std::vector<Tour::Stop> Tour::make_stops() {
    return {
        {"question", 25, tr("Three hospitals, three languages, one question"),
         tr("Tokyo has few cases to learn from, and no note may leave its hospital. The patients are invented, "
            "but everything that follows is computed now.")},
        {"one_fact", 30, tr("One fact in three languages"),
         tr("Names go. Each medical term becomes the same concept whatever its language, and can then be moved up its "
            "hierarchy. So one model can read all three hospitals.")},
        {"in_flight", 35, tr("Only noised numbers travel"),
         tr("The hub sends the model out (a ring), and each hospital sends back a noised correction (a dot). Every "
            "round waits for Tokyo. Watch the score as the privacy budget is spent.")},
        {"borders_table", 30, tr("A table across borders"),
         tr("The same rules count patients in English, German and Japanese notes, with their denials and their lab "
            "values. Nobody translated a note, and nobody saw another hospital's.")},
        {"joining", 30, tr("What Tokyo gains"),
         tr("Tokyo blends the shared model with what its own patients teach, and keeps the result. Compare the crosses "
            "before and after.")},
        {"audience", 25, tr("Your turn"),
         tr("Type a note about an invented patient, in English, German or Japanese, and watch the four levels follow."),
         [this] { trigger("example"); }}};
}

QAction* Tour::add_action(const QString& name, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& action) {
    QAction* added = addAction(text, keys, this, [this, action] { session_->attempt(action); });
    added->setObjectName(name);
    return added;
}

void Tour::trigger(const QString& action) const { window()->findChild<QAction*>(action)->trigger(); }

void Tour::go_to(int stop) {
    const Stop& next = stops_.at(stop);
    if (stop != current_) {
        session_->cancel_jobs();
    }
    current_ = stop;
    title_->setText(tr("%1 of %2 · %3").arg(stop + 1).arg(stops_.size()).arg(next.title));
    caption_->setText(next.caption);
    back_->setEnabled(stop > 0);
    next_->setEnabled(stop + 1 < std::ssize(stops_));
    play_->setEnabled(true);
    timer_->start(std::chrono::seconds(next.seconds));
    Q_EMIT session_->page_requested(next.page);
    has_acted_ = false;
    act_if_due();
}

void Tour::act_if_due() {
    if (!has_acted_ && !session_->is_busy()) {
        has_acted_ = true;
        if (const auto& act = stops_.at(current_).act) {
            session_->attempt(act);
        }
    }
}

void Tour::play_on() {
    if (!play_->isChecked()) {
        return;
    }
    if (!has_acted_ || session_->is_training()) {
        // The audience gets a moment with the result.
        timer_->start(std::chrono::seconds(5));
    } else if (next_->isEnabled()) {
        next_->trigger();
    } else {
        play_->setChecked(false);
    }
}

} // namespace fcm::ui
