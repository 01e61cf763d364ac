#pragma once

#include "core/workspace/images.h"
#include "ui/shared/session.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace fcm::ui {

/// The images that match a filter. It holds their keys, found in the background, and reads only those in view.
class ImagesModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnail_side = 132;

    ImagesModel(Session& session, QObject* parent);

    void set_filter(const NoteFilter& filter);
    [[nodiscard]] ImageKey key(int row) const { return keys_.at(row); }
    /// In its true proportions, on a black square.
    [[nodiscard]] QPixmap picture(int row, int side) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    /// The text is the image's labels, and the accessible description is all that is known of it.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void searched();

private:
    struct Item {
        QPixmap thumbnail;
        QString caption;
        QString details;
    };

    void replace(std::vector<ImageKey> keys);
    [[nodiscard]] Item read_item(int row) const;

    Session* session_;
    Job* job_;
    std::vector<ImageKey> keys_;
    mutable QCache<ImageKey, Item> items_{600};
};

} // namespace fcm::ui
