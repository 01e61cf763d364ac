#include "ui/masking/masking_page.h"

#include "ui/shared/language.h"

#include <QListView>

namespace fcm::ui {
namespace {

QString level_title(int level) {
    return MaskingPage::tr("Level %1 · %2").arg(level).arg(from_core(level_names.at(level)));
}

QString standing_of(const ReviewedNote& note) {
    const auto& verdict = note.review.verdict;
    const auto who = verdict ? MaskingPage::tr("%1 on %2").arg(qt(verdict->user), local_time(verdict->time)) : "";
    switch (note.status) {
    case NoteStatus::approved:
        return (verdict->is_from_sample ? MaskingPage::tr("✓ Signed off from a sample at level %1 by %2")
                                        : MaskingPage::tr("✓ Approved at level %1 by %2"))
            .arg(verdict->level)
            .arg(who);
    case NoteStatus::held_back:
        return verdict && !verdict->is_approval
                   ? MaskingPage::tr("Held back by %1").arg(who)
                   : MaskingPage::tr("Held back: its record marks it as restricted. Approving releases it.");
    case NoteStatus::foreign:
        return MaskingPage::tr("Not in English, German or Japanese, so it cannot be masked, approved or exported");
    case NoteStatus::opted_out:
        return MaskingPage::tr("This patient has opted out");
    default:
        const auto& spans = note.annotation.spans;
        const auto names = std::ranges::count_if(
            spans, [](const Span& span) { return doubt_of(span) > 0 && span.kind == SpanKind::identifier; });
        const auto doubtful = std::ranges::count_if(spans, [](const Span& span) { return doubt_of(span) > 0; }) - names;
        return (verdict ? MaskingPage::tr("Changed since it was approved") : MaskingPage::tr("To review")) +
               (note.note.is_from_ocr ? " · " + MaskingPage::tr("Read by OCR: look for garbled names") : "") +
               (names > 0
                    ? " · " + counted(names, MaskingPage::tr("1 possible name"), MaskingPage::tr("%1 possible names"))
                    : "") +
               (doubtful > 0 ? " · " + counted(doubtful, MaskingPage::tr("1 doubtful term"),
                                               MaskingPage::tr("%1 doubtful terms"))
                             : "");
    }
}

} // namespace

MaskingPage::MaskingPage(Session& session)
    : Page(session, "masking", tr("Masking")), queue_(new ReviewQueue(session, this)),
      history_(new ReviewHistory(session, this)), panes_(new LevelPanes), card_(new TermCard),
      term_panel_(new Card(tr("Terms, the doubtful first"))), term_list_(new QListView),
      kind_(make_combo(
          "queue", tr("What to step through"),
          {tr("To review"), tr("Distinct terms"), tr("The sample"), tr("Approved"), tr("Held back"), tr("All notes")})),
      level_(make_combo("approval_level", tr("The level that you read and approve"))), where_(make_label()),
      standing_(make_label({}, "muted")) {
    keep_for(Duty::read_notes);
    for (int level = 0; level <= highest_level; ++level) {
        level_->addItem(level_title(level));
    }
    level_->setCurrentIndex(1);
    where_->setObjectName("where");
    standing_->setObjectName("standing");
    standing_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    term_list_->setObjectName("term_list");
    term_list_->setAccessibleName(tr("Distinct terms"));
    term_list_->setUniformItemSizes(true);
    term_list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    term_list_->setFocusPolicy(Qt::NoFocus);
    term_list_->setModel(queue_);
    term_panel_->body()->addWidget(term_list_);
    term_panel_->setFixedWidth(250);
    term_panel_->hide();
    make_navigation();
    make_span_actions();
    make_note_actions();

    auto* middle = new QHBoxLayout;
    middle->setSpacing(8);
    middle->addWidget(term_panel_);
    middle->addWidget(panes_, 1);
    auto* key = new Card(tr("Key"));
    key->setFixedWidth(236);
    key->body()->addWidget(new MarkKey);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(8);
    bottom->addWidget(card_, 1);
    bottom->addWidget(key);
    body()->addLayout(middle, 1);
    body()->addLayout(bottom);
    setFocusProxy(panes_);

    connect(&session, &Session::about_to_open, this, [this] {
        is_queue_stale_ = true;
        review_.reset();
        show_note({});
    });
    connect(&session, &Session::review_changed, this, &MaskingPage::mark_stale);
    connect(&session, &Session::note_requested, this, [this](NoteKey key) {
        wanted_ = Place{key};
        Q_EMIT this->session().page_requested(objectName());
        mark_stale();
    });
    connect(history_, &ReviewHistory::returned_to, this, &MaskingPage::go_to_place);
    connect(kind_, &QComboBox::currentIndexChanged, this, &MaskingPage::load_queue);
    connect(level_, &QComboBox::currentIndexChanged, this,
            [this] { this->session().attempt([this] { show_panes(true); }); });
    for (QComboBox* combo : {kind_, level_}) {
        connect(combo, &QComboBox::activated, panes_, qOverload<>(&QWidget::setFocus));
    }
    connect(term_list_, &QListView::clicked, this,
            [this](const QModelIndex& index) { this->session().attempt([&] { go_to(index.row()); }); });
    connect(panes_, &LevelPanes::pointed, this, [this](std::uint32_t from, std::uint32_t to) {
        cursor_.point(from, to);
        show_selection();
    });
}

void MaskingPage::refresh() {
    review_.emplace(session().project());
    queue_->mark_decided(review_->term_decisions());
    if (std::exchange(is_queue_stale_, false)) {
        load_queue();
    } else if (wanted_) {
        go_to_place(*std::exchange(wanted_, {}));
    } else {
        show_note(place());
    }
}

void MaskingPage::switch_queue(QueueKind kind) {
    if (kind == queue_kind()) {
        load_queue();
    } else {
        kind_->setCurrentIndex(std::to_underlying(kind));
    }
}

void MaskingPage::load_queue() {
    term_panel_->setVisible(queue_kind() == QueueKind::terms);
    queue_->load(queue_kind(), [this] {
        if (session().is_writing()) {
            is_queue_stale_ = true;
            mark_stale();
        } else if (wanted_) {
            go_to_place(*std::exchange(wanted_, {}));
        } else {
            go_to(0);
        }
    });
    show_note({});
    panes_->set_content({.message = tr("Loading…")}, false);
}

void MaskingPage::go_to(int position) {
    position_ = std::clamp(position, 0, std::max(queue_->size() - 1, 0));
    show_note(queue_->size() > 0 ? queue_->at(position_) : Place());
    term_list_->setCurrentIndex(queue_->index(position_));
}

void MaskingPage::go_to_place(const Place& place) {
    if (const auto position = queue_->position_of(place)) {
        position_ = *position;
        term_list_->setCurrentIndex(queue_->index(position_));
        show_note(place);
    } else if (queue_kind() != QueueKind::all && place.note != 0) {
        wanted_ = place;
        switch_queue(QueueKind::all);
    }
}

void MaskingPage::advance() {
    if (position_ + 1 < queue_->size()) {
        go_to(position_ + 1);
    } else if (queue_kind() == QueueKind::sample) {
        ask_to_sign_off();
    } else {
        Q_EMIT session().told(tr("That was the last of this list."));
    }
}

void MaskingPage::show_note(const Place& place) {
    const bool is_same = note_ && note_->key == place.note;
    note_.reset();
    if (place.note != 0) {
        session().note_reading("note", place.note);
        note_ = review_->load(place.note);
    }
    cursor_.set_note(note_ ? note_->note.text : "", note_ ? note_->annotation.spans : std::vector<Span>());
    cursor_.select(place.selection);
    show_panes(is_same);
}

void MaskingPage::show_panes(bool keeps_place) {
    PanesContent content;
    if (note_) {
        content.spans = note_->annotation.spans;
        content.sentences = split_sentences(note_->note.text, content.spans);
        content.folded = folds_->isChecked() ? review_->already_read(*note_, level()) : std::vector<bool>();
        const bool shows_two = two_panes_->isChecked() || queue_kind() == QueueKind::terms;
        Pane original{shows_two ? tr("As written") : level_title(0), note_->note.text, {}, !shows_two && level() == 0};
        for (const Span& span : content.spans) {
            original.ranges.push_back({span.begin, span.end});
            content.marks.push_back(mark_of(span, session().project().vocabulary()));
        }
        content.panes.push_back(std::move(original));
        const auto levels = shows_two ? std::vector{level()} : std::vector{1, 2, 3};
        // A half-masked foreign note would look safer than it is.
        for (const int shown : note_->annotation.is_foreign() ? std::vector<int>() : levels) {
            Pane& pane = content.panes.emplace_back(level_title(shown));
            pane.text = review_->masked(*note_, shown, &pane.ranges);
            pane.is_for_approval = shown == level();
        }
    } else if (session().hospitals().empty()) {
        content.message = tr("No notes yet. Import some on the Notes page.");
    } else {
        content.message = queue_kind() == QueueKind::sample
                              ? tr("No sample is open. Choose Sign off a batch to draw one.")
                              : tr("Nothing is in this list. Choose another above, or Export what is approved.");
    }
    panes_->set_content(std::move(content), keeps_place);
    show_selection();
    show_standing();
}

void MaskingPage::show_selection() {
    const auto& range = cursor_.range();
    panes_->set_selection(range);
    if (note_ && range) {
        card_->show_selection(note_->note.text, *range, cursor_.span(), session().project().vocabulary(),
                              review_->rules());
    } else {
        card_->show_nothing();
    }
    for (QAction* action : std::as_const(span_actions_)) {
        action->setEnabled(cursor_.span() != nullptr);
    }
    for (QAction* action : std::as_const(word_actions_)) {
        action->setEnabled(note_ && range);
    }
    everywhere_->setChecked(queue_kind() == QueueKind::terms);
}

void MaskingPage::show_standing() {
    const auto place_in_list = tr("%1 of %2").arg(number(position_ + 1), number(queue_->size()));
    if (const DistinctTerm* term = queue_->term(position_); note_ && term != nullptr) {
        where_->setText(
            tr("Term %1 · %2").arg(place_in_list, counted(term->notes, tr("in 1 note"), tr("in %1 notes"))));
    } else {
        where_->setText(note_ ? tr("Note %1 · %2").arg(place_in_list, qt(note_->note.hospital).left(40)) : "");
    }
    standing_->setText(note_ ? standing_of(*note_) : "");
    // The list of terms shows a note for one term's sake, and nobody has read the rest of it.
    approve_->setEnabled(note_ && note_->status <= NoteStatus::held_back && queue_kind() != QueueKind::terms);
    const bool is_held_by_record = note_ && note_->status == NoteStatus::held_back && note_->note.is_restricted;
    hold_->setEnabled(note_ && note_->status <= NoteStatus::held_back && !is_held_by_record);
    hold_->setText(note_ && note_->status == NoteStatus::held_back ? tr("Return to the queue") : tr("Hold back"));
    hide_unknown_->setEnabled(note_ && std::ranges::any_of(note_->annotation.spans, &Span::is_unknown));
    undo_->setEnabled(history_->can_undo());
    redo_->setEnabled(history_->can_redo());
}

} // namespace fcm::ui
