#include "ui/masking/concept_dialog.h"
#include "ui/masking/export_dialog.h"
#include "ui/masking/masking_page.h"
#include "ui/masking/sign_off_dialog.h"
#include "ui/shared/dialogs.h"

#include <QSettings>

namespace fcm::ui {

void MaskingPage::make_navigation() {
    QAction* previous = add_action("previous", tr("Previous note or term"), {Qt::Key_K, Qt::ALT | Qt::Key_Left},
                                   [this] { go_to(position_ - 1); });
    QAction* next = add_action("next", tr("Next note or term"), {Qt::Key_J, Qt::ALT | Qt::Key_Right},
                               [this] { go_to(position_ + 1); });
    add_action("next_queue", tr("Next list"), {Qt::Key_Q},
               [this] { kind_->setCurrentIndex((kind_->currentIndex() + 1) % kind_->count()); });
    const auto add_move = [this](const char* name, const QString& text, const QKeySequence& keys, auto move) {
        add_action(name, text, {keys}, [=, this] {
            move(cursor_);
            show_selection();
        });
    };
    add_move("next_span", tr("Next masked term"), Qt::Key_Right, [](NoteCursor& cursor) { cursor.move_by_span(1); });
    add_move("previous_span", tr("Previous masked term"), Qt::Key_Left,
             [](NoteCursor& cursor) { cursor.move_by_span(-1); });
    add_move("next_doubtful", tr("Next doubtful term"), Qt::Key_D,
             [](NoteCursor& cursor) { cursor.move_to_doubtful(); });
    add_move("next_word", tr("Next word"), Qt::CTRL | Qt::Key_Right,
             [](NoteCursor& cursor) { cursor.move_by_word(1); });
    add_move("previous_word", tr("Previous word"), Qt::CTRL | Qt::Key_Left,
             [](NoteCursor& cursor) { cursor.move_by_word(-1); });
    add_move("extend", tr("Select one word more"), Qt::SHIFT | Qt::Key_Right,
             [](NoteCursor& cursor) { cursor.extend(1); });
    add_move("shrink", tr("Select one word fewer"), Qt::SHIFT | Qt::Key_Left,
             [](NoteCursor& cursor) { cursor.extend(-1); });

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(kind_);
    row->addWidget(make_button(previous, "", "‹"));
    row->addWidget(make_button(next, "", "›"));
    row->addWidget(where_);
    row->addSpacing(8);
    row->addWidget(standing_, 1);
    row->addWidget(make_menu_button(tr("View"), make_view_actions()));
    body()->addLayout(row);
}

QList<QAction*> MaskingPage::make_view_actions() {
    const auto add_toggle = [this](const QString& name, const QString& text, Qt::Key key) {
        QAction* toggle = add_action(name, text, {key}, [this] { show_panes(true); });
        toggle->setCheckable(true);
        toggle->setChecked(QSettings().value(name).toBool());
        connect(toggle, &QAction::toggled, this, [name](bool is_on) { QSettings().setValue(name, is_on); });
        return toggle;
    };
    two_panes_ = add_toggle("two_panes", tr("Two panes"), Qt::Key_T);
    folds_ = add_toggle("fold", tr("Fold sentences approved before"), Qt::Key_F);
    return {two_panes_, folds_, add_action("next_level", tr("Approve at the next level"), {Qt::Key_L}, [this] {
                level_->setCurrentIndex((level() + 1) % level_->count());
            })};
}

void MaskingPage::make_span_actions() {
    const auto add_decision = [this](QList<QAction*>& group, const char* name, const QString& text,
                                     const QString& short_text, const QList<QKeySequence>& keys,
                                     const std::function<void()>& action) {
        group << add_action(name, text, keys, action);
        if (!short_text.isEmpty()) {
            card_->buttons()->addWidget(make_button(group.back(), "", keys.front().toString() + "  " + short_text));
        }
    };
    const auto set_level = [this](int step) {
        change_span([&](Decision& decision) {
            const int now = step > 0 ? std::max<int>(decision.lowest_level, level()) : decision.lowest_level;
            decision.lowest_level = std::clamp(now + step, 0, highest_level);
        });
    };
    addAction(QString())->setSeparator(true);
    add_decision(span_actions_, "accept", tr("Accept"), tr("Accept"), {Qt::Key_A},
                 [this] { change_span([](Decision&) {}); });
    add_decision(span_actions_, "reject", tr("Leave these words unmasked"), tr("Don't mask"), {Qt::Key_X},
                 [this] { decide({}); });
    add_decision(span_actions_, "mask_more", tr("Mask more"), tr("Mask more"), {Qt::Key_Plus, Qt::Key_Equal},
                 [=] { set_level(1); });
    add_decision(span_actions_, "mask_less", tr("Mask less"), {}, {Qt::Key_Minus}, [=] { set_level(-1); });
    add_decision(span_actions_, "negate", tr("Negated or affirmed"), {}, {Qt::Key_N}, [this] {
        everywhere_->setChecked(false);
        change_span([](Decision& decision) { decision.context = decision.context.value_or(0) ^ context_negated; });
    });
    add_decision(word_actions_, "change", tr("Say what these words are…"), tr("Mask as…"), {Qt::Key_C}, [this] {
        const auto [begin, end] = *cursor_.range();
        ask_what_words_are(session(), this, qt(note_->note.text.substr(begin, end - begin)).simplified(),
                           [this](const Decision& decision) { session().attempt([&] { decide(decision); }); });
    });
    add_decision(word_actions_, "name", tr("Mask as a person's name"), tr("Name"), {Qt::Key_I},
                 [this] { decide({.kind = SpanKind::identifier}); });
    add_decision(word_actions_, "everywhere", tr("Apply the next decision to every occurrence"), tr("Everywhere"),
                 {Qt::Key_E}, [] {});
    everywhere_ = word_actions_.back();
    everywhere_->setCheckable(true);
    card_->buttons()->addStretch();
}

void MaskingPage::make_note_actions() {
    addAction(QString())->setSeparator(true);
    undo_ = add_action("undo", tr("Undo"), {QKeySequence::Undo}, [this] { history_->undo(); });
    redo_ = add_action("redo", tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                       [this] { history_->redo(); });
    hide_unknown_ = add_action("hide_unknown", tr("Hide all of this note's unknown words"), {Qt::Key_U},
                               [this] { history_->apply(Review::hide_unknown_words(*note_), place()); });
    approve_ = add_action("approve", tr("Approve note"), {Qt::Key_Return, Qt::Key_Enter}, [this] { approve(); });
    // A key that is held down must not approve notes that nobody read.
    approve_->setAutoRepeat(false);
    hold_ = add_action("hold", tr("Hold back"), {Qt::Key_H}, [this] {
        if (note_->status == NoteStatus::held_back) {
            history_->apply(Review::return_to_queue(*note_), place());
        } else {
            history_->apply(review_->hold_back(*note_), place(), [this] { advance(); });
        }
    });
    QAction* batch = add_action("sign_off", tr("Sign off a batch…"), {Qt::Key_B}, [this] { ask_to_sign_off(); });
    QAction* export_action = add_action("export", tr("Export…"), {Qt::CTRL | Qt::Key_E},
                                        [this] { open_export_dialog(session(), this, level()); });
    card_->buttons()->addWidget(make_button(hide_unknown_, "", "U  " + tr("Hide unknown")));
    card_->buttons()->addWidget(make_button(undo_));
    header()->addWidget(make_button(batch));
    header()->addWidget(make_button(export_action));
    header()->addSpacing(12);
    header()->addWidget(make_button(hold_));
    header()->addWidget(level_);
    header()->addWidget(make_button(approve_, "primary"));
}

void MaskingPage::change_span(const std::function<void(Decision&)>& change) {
    Decision decision = acceptance(*cursor_.span(), session().project().vocabulary());
    change(decision);
    decide(decision);
}

void MaskingPage::decide(const Decision& decision) {
    const NoteDecision here{cursor_.range()->begin, cursor_.range()->end, decision};
    if (!everywhere_->isChecked()) {
        history_->apply(Review::decide(*note_, here), place());
        return;
    }
    history_->apply(review_->decide_everywhere(*note_, here), place(), [this] {
        Q_EMIT session().told(tr("Applied to every occurrence, also in notes that you import later."));
        if (queue_kind() == QueueKind::terms) {
            advance();
        }
    });
}

void MaskingPage::approve() {
    const auto save = [this] {
        session().attempt(
            [this] { history_->apply(review_->approve(*note_, level()), place(), [this] { advance(); }); });
    };
    QStringList words;
    for (const Span& span : note_->annotation.spans) {
        if (span.is_unknown() && !is_replaced(span, session().project().vocabulary(), {.level = level()})) {
            words << qt(span.in(note_->note.text));
        }
    }
    if (words.isEmpty()) {
        save();
        return;
    }
    words.removeDuplicates();
    auto* dialog = new Dialog(this, "flagged_words", tr("Hide the unknown words?"), tr("Hide them and approve"));
    dialog->body()->addWidget(make_paragraph(tr("Level 0 leaves these in. They may be medical, and match nothing:")));
    dialog->body()->addWidget(make_paragraph(words.mid(0, 40).join(", ") + (words.size() > 40 ? "…" : ""), "strong"));
    QPushButton* leave = dialog->buttons()->addButton(tr("Leave them and approve"), QDialogButtonBox::ActionRole);
    leave->setObjectName("leave_words");
    connect(leave, &QPushButton::clicked, this, [=] {
        dialog->reject();
        save();
    });
    connect(dialog, &QDialog::accepted, this, [this] {
        session().attempt([this] {
            ReviewedNote hidden = *note_;
            hidden.review = Review::hide_unknown_words(hidden).notes.front().second;
            hidden = review_->complete(session().project().load(hidden.key), hidden.review);
            history_->apply(review_->approve(hidden, level()), place(), [this] { advance(); });
        });
    });
    dialog->open();
}

void MaskingPage::ask_to_sign_off() {
    open_sign_off_dialog(session(), this, level(),
                         {.read_sample =
                              [this](int level) {
                                  level_->setCurrentIndex(level);
                                  switch_queue(QueueKind::sample);
                              },
                          .signed_off =
                              [this](ReviewEdit inverse) {
                                  Q_EMIT session().told(counted(std::ssize(inverse.notes), tr("Signed off 1 note."),
                                                                tr("Signed off %1 notes.")));
                                  history_->remember(std::move(inverse), place());
                                  switch_queue(QueueKind::to_review);
                              }});
}

} // namespace fcm::ui
