#pragma once

#include "ui/notes/images_model.h"
#include "ui/shared/widgets.h"

class QLineEdit;
class QListView;

namespace fcm::ui {

/// The workspace's images, as thumbnails with their labels.
class ImageBrowser : public QWidget {
    Q_OBJECT

public:
    explicit ImageBrowser(Session& session);

    void refresh();
    [[nodiscard]] QLineEdit* search_box() const { return search_; }
    [[nodiscard]] std::optional<ImageKey> selected() const;
    void add_context_action(QAction* action);

private:
    QLayout* make_filters();
    QListView* make_grid();
    void apply_filter();
    void show_count();
    void enlarge(const QModelIndex& index);

    Session* session_;
    ImagesModel* model_;
    std::array<Tile*, 5> tiles_{};
    QListView* grid_ = nullptr;
    QLineEdit* search_ = nullptr;
    QComboBox* hospital_ = nullptr;
    QComboBox* label_ = nullptr;
    QComboBox* consent_ = nullptr;
    QLabel* count_;
};

} // namespace fcm::ui
