#include "ui/notes/image_browser.h"

#include "core/workspace/imports.h"
#include "ui/notes/record_filter.h"
#include "ui/shared/dialogs.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace fcm::ui {
namespace {

/// Gives every thumbnail room for three lines of labels, without reading any image to measure it.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {ImagesModel::thumbnail_side + 12,
                ImagesModel::thumbnail_side + (3 * option.fontMetrics.lineSpacing()) + 14};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->displayAlignment = Qt::AlignHCenter | Qt::AlignTop;
    }
};

} // namespace

ImageBrowser::ImageBrowser(Session& session)
    : session_(&session), model_(new ImagesModel(session, this)), count_(make_label({}, "muted")) {
    tiles_ = {new Tile("image_count", tr("Images"), tr("Every image in this workspace.")),
              new Tile("image_patient_count", tr("Patients"),
                       tr("Without those who opted out. An image with no patient id counts as a patient.")),
              new Tile("image_hospital_count", tr("Hospitals"), tr("Each hospital is one site in training.")),
              new Tile("image_label_count", tr("Labels"), tr("What a model can learn to predict.")),
              new Tile("image_skipped_count", tr("Skipped"), tr("Missing and damaged images. Sources names them."))};
    auto* tiles = new QHBoxLayout;
    for (Tile* tile : tiles_) {
        tiles->addWidget(tile, 1);
    }
    count_->setObjectName("image_match_count");
    auto* card = new Card;
    card->body()->addLayout(make_filters());
    grid_ = make_grid();
    card->body()->addWidget(grid_, 1);
    card->body()->addWidget(count_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(tiles);
    column->addWidget(card, 1);
    connect(model_, &ImagesModel::searched, this, &ImageBrowser::show_count);
}

QLayout* ImageBrowser::make_filters() {
    search_ = new QLineEdit;
    search_->setObjectName("image_search_box");
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search a patient id, or part of a file's name"));
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, &ImageBrowser::apply_filter);
    hospital_ = make_combo("image_hospital_filter", tr("Hospital"));
    label_ = make_combo("image_label_filter", tr("Label"));
    consent_ = make_combo("image_consent_filter", tr("Consent"), {tr("Any patient")});
    consent_->addItem(tr("Not opted out"), std::to_underlying(NoteStatus::to_review));
    consent_->addItem(tr("Opted out"), std::to_underlying(NoteStatus::opted_out));
    auto* filters = new QHBoxLayout;
    filters->addWidget(search_, 1);
    for (QComboBox* combo : {hospital_, label_, consent_}) {
        combo->setFixedWidth(190);
        filters->addWidget(combo);
        connect(combo, &QComboBox::currentIndexChanged, this, &ImageBrowser::apply_filter);
    }
    return filters;
}

QListView* ImageBrowser::make_grid() {
    auto* grid = new QListView;
    grid->setObjectName("thumbnails");
    grid->setAccessibleName(tr("Images"));
    grid->setViewMode(QListView::IconMode);
    grid->setMovement(QListView::Static);
    grid->setResizeMode(QListView::Adjust);
    grid->setSpacing(2);
    grid->setUniformItemSizes(true);
    grid->setWordWrap(true);
    grid->setItemDelegate(new ThumbnailDelegate(grid));
    grid->setModel(model_);
    connect(grid, &QListView::activated, this,
            [this](const QModelIndex& index) { session_->attempt([&] { enlarge(index); }); });
    setFocusProxy(grid);
    return grid;
}

void ImageBrowser::refresh() {
    Workspace& workspace = session_->project().workspace();
    std::int64_t skipped = 0;
    for (const auto& record : list_imports(workspace)) {
        skipped += record.holds_images ? record.skipped : 0;
    }
    const auto hospitals = list_image_hospitals(workspace);
    const auto labels = list_image_labels(workspace);
    const std::array<std::int64_t, 5> figures{count_images(workspace), count_image_patients(workspace).patients,
                                              std::ssize(hospitals), std::ssize(labels), skipped};
    for (const auto [tile, figure] : std::views::zip(tiles_, figures)) {
        tile->set(number(figure));
    }
    fill_filter(hospital_, tr("All hospitals"), hospitals);
    fill_filter(label_, tr("Any label"), labels);
    apply_filter();
}

std::optional<ImageKey> ImageBrowser::selected() const {
    const auto indexes = grid_->selectionModel()->selectedIndexes();
    return indexes.empty() ? std::nullopt : std::optional(model_->key(indexes.front().row()));
}

void ImageBrowser::add_context_action(QAction* action) {
    grid_->addAction(action);
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ImageBrowser::apply_filter() {
    count_->setText(tr("Searching…"));
    model_->set_filter({.search = search_->text().toStdString(),
                        .hospital = chosen_key(hospital_),
                        .label = chosen_key(label_),
                        .status = chosen_key(consent_).transform(
                            [](std::int64_t status) { return static_cast<NoteStatus>(status); })});
}

void ImageBrowser::show_count() {
    count_->setText(model_->rowCount() == 0 ? tr("No image matches.")
                                            : counted(model_->rowCount(), tr("1 image."), tr("%1 images.")) + ' ' +
                                                  tr("Double-click one, or press Enter, to see it larger."));
}

void ImageBrowser::enlarge(const QModelIndex& index) {
    constexpr int side = 448;
    const QPixmap pixmap = model_->picture(index.row(), side);
    auto* dialog = new Dialog(this, "image", tr("Image"));
    QLabel* picture = make_label();
    picture->setPixmap(pixmap);
    picture->setAccessibleName(index.data().toString());
    QLabel* details = make_paragraph(index.data(Qt::AccessibleDescriptionRole).toString());
    details->setObjectName("image_details");
    dialog->body()->addWidget(picture, 0, Qt::AlignHCenter);
    dialog->body()->addWidget(details);
    dialog->body()->addWidget(
        make_paragraph(tr("This is the small copy that a model sees. It is not for diagnosis."), "muted"));
    dialog->open();
}

} // namespace fcm::ui
