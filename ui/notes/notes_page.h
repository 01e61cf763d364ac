#pragma once

#include "ui/notes/codes_view.h"
#include "ui/notes/image_browser.h"
#include "ui/notes/notes_model.h"
#include "ui/shared/page.h"
#include "ui/shared/widgets.h"

class QLineEdit;
class QTabWidget;

namespace fcm::ui {

/// What was loaded, from where, and what was skipped.
class NotesPage : public Page {
    Q_OBJECT

public:
    explicit NotesPage(Session& session);

protected:
    void refresh() override;

private:
    void make_actions();
    void erase_selected_patient();
    void show_selected_timeline();
    Card* make_table_card();
    void apply_filter();
    void show_count();

    NotesModel* model_;
    ImageBrowser* images_;
    CodesView* codes_;
    QTabWidget* kinds_;
    std::int64_t last_import_ = 0; ///< A new one brings its own kind to the front
    std::array<Tile*, 5> tiles_{};
    QLineEdit* search_ = nullptr;
    QComboBox* hospital_ = nullptr;
    QComboBox* label_ = nullptr;
    QComboBox* status_ = nullptr;
    QLabel* count_ = nullptr;
    QTableView* table_ = nullptr;
};

} // namespace fcm::ui
