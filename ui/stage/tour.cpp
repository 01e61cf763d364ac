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
    caption_->setText(tr("Inventing six hospitals and their patients…"));
}

std::vector<Tour::Stop> Tour::make_stops() {
    const auto at_epsilon = [this](double epsilon) { session_->set_study({.epsilon = epsilon}); };
    const auto rehearse = [this](Strategy strategy) {
        session_->set_study({.strategy = strategy, .links = "munich-tokyo"});
        window()->findChild<QAction*>("slow_motion")->setChecked(true);
        trigger("rehearse");
    };
    return {{"notes", 15, tr("Six hospitals, and no shared notes"),
             tr("Each hospital keeps its own notes. These are invented, but everything that follows is computed now, "
                "on this computer.")},
            {"masking", 25, tr("Masking"),
             tr("Identifiers always go. Each level then moves a term up its hierarchy: to its parent, its category, "
                "and a placeholder. A clinician approves the result."),
             [this] {
                 // A note starts with identifiers, which have no path up the hierarchy to show.
                 const auto* path = window()->findChild<QLabel*>("term_hierarchy");
                 for (int step = 0; step < 20 && !path->text().contains(u'›'); ++step) {
                     trigger("next_span");
                 }
             }},
            {"hospitals", 20, tr("Hospitals differ"),
             tr("Each profile is read from the text alone. Context α decides how much a hospital counts for the "
                "quality of its notes, and not only for their number.")},
            {"trials", 25, tr("Who may join a trial?"),
             tr("Each criterion becomes a rule, and each finding quotes its evidence. A clinician confirms, and other "
                "hospitals learn only a noised count."),
             [this] { trigger("show_candidates"); }},
            {"privacy", 20, tr("What ε promises"),
             tr("ε limits what anyone can learn about one patient. At ε = 1, the best possible attack stays close to "
                "guessing."),
             [=, this] {
                 at_epsilon(1);
                 trigger("sweep");
             }},
            {"privacy", 15, tr("What ε costs"),
             tr("At ε = 5 an attack could do more, but the model learns more too. The privacy officer chooses, and a "
                "ledger keeps each hospital to its budget."),
             [=] { at_epsilon(5); }},
            {"training", 20, tr("Munich and Tokyo learn together"),
             tr("Only noised updates cross the simulated links, and each round waits for Tokyo. Compare the "
                "federation's curve with each hospital alone, which needs no noise."),
             [=] { rehearse(Strategy::fedavg); }},
            {"training", 15, tr("Without waiting"),
             tr("Now each update counts as it arrives, and a stale one counts for less. Compare the time over the "
                "links, and the score, with the run before."),
             [=] { rehearse(Strategy::async); }},
            {"training", 15, tr("Joining pays"),
             tr("Every hospital gets the model, and blends it with what its own patients teach. That adapted model "
                "stays at "
                "the hospital. Compare it with what each could do alone."),
             [this] {
                 session_->set_study({});
                 window()->findChild<QAction*>("slow_motion")->setChecked(false);
                 trigger("rehearse");
             }},
            {"audience", 15, tr("Your turn"),
             tr("Type a note about an invented patient, and watch the four levels follow."),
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
    // The second stop on ε builds on what the first is still measuring.
    const bool continues = stop != current_ && next.page == stops_.at(current_).page && !session_->is_training();
    if (stop != current_ && !continues) {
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
    has_acted_ = continues;
    if (continues && next.act) {
        next.act();
    }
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
