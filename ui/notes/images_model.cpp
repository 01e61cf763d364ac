#include "ui/notes/images_model.h"

#include "core/base/text.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

QString patient_of(const StoredImage& image) {
    if (!image.patient_id.empty()) {
        return ImagesModel::tr("Patient: %1").arg(qt(image.patient_id));
    }
    return image.person.is_known() ? ImagesModel::tr("Patient: from the DICOM file, and not kept")
                                   : ImagesModel::tr("No patient id");
}

} // namespace

ImagesModel::ImagesModel(Session& session, QObject* parent)
    : QAbstractListModel(parent), session_(&session), job_(session.make_job(this)) {
    connect(&session, &Session::about_to_open, this, [this] { replace({}); });
}

void ImagesModel::set_filter(const NoteFilter& filter) {
    session_->read(
        job_, [filter](Project& project, const Progress&) { return find_images(project.workspace(), filter); },
        [this](std::vector<ImageKey> keys) {
            replace(std::move(keys));
            Q_EMIT searched();
        });
}

void ImagesModel::replace(std::vector<ImageKey> keys) {
    beginResetModel();
    keys_ = std::move(keys);
    items_.clear();
    endResetModel();
}

int ImagesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(keys_.size());
}

QPixmap ImagesModel::picture(int row, int side) const {
    Workspace& workspace = session_->project().workspace();
    const Picture stored = from_png(load_png(workspace, keys_.at(row)));
    const QImage grey(stored.pixels.data(), stored.width, stored.height, stored.width, QImage::Format_Grayscale8);
    const qreal density = qApp->devicePixelRatio();
    QPixmap square(QSize(side, side) * density);
    square.fill(Qt::black);
    const auto size =
        QSizeF(load_image(workspace, keys_[row]).aspect, 1).scaled(square.size(), Qt::KeepAspectRatio).toSize();
    QPainter(&square).drawImage((square.width() - size.width()) / 2, (square.height() - size.height()) / 2,
                                grey.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    square.setDevicePixelRatio(density);
    return square;
}

ImagesModel::Item ImagesModel::read_item(int row) const {
    const StoredImage image = load_image(session_->project().workspace(), keys_.at(row));
    const auto labels = image.labels.empty() ? tr("No label") : qt(join(image.labels, ", "));
    const auto caption = image.is_opted_out ? tr("Opted out") : labels;
    QStringList details{labels, qt(image.name), patient_of(image), qt(image.hospital)};
    if (image.is_opted_out) {
        details << tr("This patient opted out, and is never trained on.");
    }
    return {picture(row, thumbnail_side), caption, details.join('\n')};
}

QVariant ImagesModel::data(const QModelIndex& index, int role) const {
    constexpr std::array roles{Qt::DecorationRole, Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleDescriptionRole};
    if (!index.isValid() || !std::ranges::contains(roles, role)) {
        return {};
    }
    const ImageKey key = keys_.at(index.row());
    if (!items_.contains(key)) {
        session_->attempt([&] { items_.insert(key, new Item(read_item(index.row()))); });
    }
    const Item item = items_.contains(key) ? *items_[key] : Item();
    switch (role) {
    case Qt::DecorationRole:
        return item.thumbnail;
    case Qt::DisplayRole:
        return item.caption;
    case Qt::ToolTipRole:
        return plain_tooltip(item.details);
    default:
        return item.details;
    }
}

} // namespace fcm::ui
