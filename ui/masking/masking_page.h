#pragma once

#include "ui/masking/level_panes.h"
#include "ui/masking/note_cursor.h"
#include "ui/masking/review_queue.h"
#include "ui/masking/term_card.h"
#include "ui/shared/page.h"

class QListView;

namespace fcm::ui {

/// Is each level safe, and still clinically true? masking_actions.cpp has what the reviewer can do.
class MaskingPage : public Page {
    Q_OBJECT

public:
    explicit MaskingPage(Session& session);

protected:
    void refresh() override;

private:
    void make_navigation();
    void make_span_actions();
    void make_note_actions();
    QList<QAction*> make_view_actions();

    [[nodiscard]] QueueKind queue_kind() const { return static_cast<QueueKind>(kind_->currentIndex()); }
    [[nodiscard]] int level() const { return level_->currentIndex(); }
    [[nodiscard]] Place place() const { return {note_ ? note_->key : 0, cursor_.range()}; }
    void load_queue();
    void switch_queue(QueueKind kind);
    void go_to(int position);
    void go_to_place(const Place& place);
    void advance();
    void show_note(const Place& place);
    void show_panes(bool keeps_place);
    void show_selection();
    void show_standing();

    void decide(const Decision& decision);
    void change_span(const std::function<void(Decision&)>& change);
    void approve();
    void ask_to_sign_off();

    ReviewQueue* queue_;
    ReviewHistory* history_;
    std::optional<Review> review_;
    std::optional<ReviewedNote> note_;
    NoteCursor cursor_;
    int position_ = 0;
    bool is_queue_stale_ = true;
    std::optional<Place> wanted_;

    LevelPanes* panes_;
    TermCard* card_;
    Card* term_panel_;
    QListView* term_list_;
    QComboBox* kind_;
    QComboBox* level_;
    QLabel* where_;
    QLabel* standing_;
    QList<QAction*> span_actions_;
    QList<QAction*> word_actions_;
    QAction* everywhere_ = nullptr;
    QAction* two_panes_ = nullptr;
    QAction* folds_ = nullptr;
    QAction* hide_unknown_ = nullptr;
    QAction* approve_ = nullptr;
    QAction* hold_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
};

} // namespace fcm::ui
