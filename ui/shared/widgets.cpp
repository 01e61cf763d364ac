#include "ui/shared/widgets.h"

#include "ui/shared/language.h"

#include <QRegularExpression>
#include <QScrollArea>

namespace fcm::ui {

QString number(std::int64_t value) { return QLocale().toString(value); }

QString percent(double share, int decimals) { return decimal(100 * share, decimals) + '%'; }

QString local_time(std::string_view time) {
    const auto local = QDateTime::fromString(qt(time), Qt::ISODate).toLocalTime();
    // The short form, but with the century.
    return QLocale().toString(local,
                              QLocale().dateTimeFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy"));
}

QString counted(std::int64_t count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(number(count));
}

QString plain_tooltip(const QString& text) { return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal); }

QLabel* make_label(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* make_paragraph(const QString& text, const char* role) {
    QLabel* label = make_label(text, role);
    label->setWordWrap(true);
    return label;
}

QPushButton* make_button(QAction* action, const char* role, const QString& text) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "_button");
    button->setProperty("role", role);
    // A click leaves the keyboard where the user was working.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [=] {
        button->setText(text.isEmpty() ? action->text() : text);
        button->setAccessibleName(action->text());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        const auto keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setToolTip(keys.isEmpty() ? action->toolTip() : QString("%1 (%2)").arg(action->toolTip(), keys));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* make_menu_button(const QString& text, const QList<QAction*>& actions) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "menu");
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

QComboBox* make_combo(const QString& name, const QString& accessible_name, const QStringList& items) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setAccessibleName(accessible_name);
    combo->setToolTip(accessible_name);
    combo->setMaxVisibleItems(20);
    combo->addItems(items);
    return combo;
}

void style_table(QTableView* table, const QString& name, const QString& accessible_name) {
    table->setObjectName(name);
    table->setAccessibleName(accessible_name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(28);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
}

void fill_table(QTableWidget* table, const QList<QStringList>& rows, int first_number) {
    const auto item = [&](qsizetype row, int column) {
        auto* cell = new QTableWidgetItem(rows[row].value(column));
        cell->setTextAlignment((column >= first_number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        cell->setToolTip(plain_tooltip(cell->text()));
        return cell;
    };
    // Otherwise each new cell would have all the columns measured again.
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    table->setRowCount(0);
    table->setColumnCount(static_cast<int>(rows.front().size()));
    table->setRowCount(static_cast<int>(rows.size()) - 1);
    for (int column = 0; column < table->columnCount(); ++column) {
        table->setHorizontalHeaderItem(column, item(0, column));
        for (int row = 0; row < table->rowCount(); ++row) {
            table->setItem(row, column, item(row + 1, column));
        }
    }
    constexpr int most_columns_that_fit = 6;
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (table->columnCount() <= most_columns_that_fit) {
        table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

QWidget* scrolling(QLayout* content) {
    auto* inner = new QWidget;
    inner->setProperty("role", "scrolled");
    inner->setLayout(content);
    content->setContentsMargins(0, 0, 4, 0);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(inner);
    return area;
}

Card::Card(const QString& heading) : body_(new QVBoxLayout(this)), heading_(make_paragraph({}, "heading")) {
    setProperty("role", "card");
    body_->setContentsMargins(12, 10, 12, 10);
    body_->setSpacing(6);
    body_->addWidget(heading_);
    set_heading(heading);
}

void Card::set_heading(const QString& heading) {
    heading_->setText(heading);
    heading_->setVisible(!heading.isEmpty());
}

Tile::Tile(const QString& name, const QString& heading, const QString& tooltip)
    : Card(heading), figure_(make_label("–", "figure")) {
    setToolTip(plain_tooltip(tooltip));
    figure_->setObjectName(name);
    figure_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body()->setSpacing(0);
    body()->addWidget(figure_);
}

ValueSlider::ValueSlider(const QString& name, QString title, QList<double> values, const QString& tooltip)
    : title_(std::move(title)), values_(std::move(values)), label_(make_label()), slider_(new QSlider(Qt::Horizontal)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(label_);
    column->addWidget(slider_);
    setToolTip(plain_tooltip(tooltip));
    slider_->setObjectName(name);
    slider_->setRange(0, static_cast<int>(values_.size()) - 1);
    connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
        set_value(values_[stop]);
        Q_EMIT moved(values_[stop]);
    });
}

QList<double> ValueSlider::shares() {
    QList<double> values;
    for (int hundredths = 0; hundredths <= 100; ++hundredths) {
        values << hundredths / 100.0;
    }
    return values;
}

QList<double> ValueSlider::epsilons() {
    return {0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20};
}

void ValueSlider::set_value(double value) {
    const QSignalBlocker silence(slider_);
    const auto nearest = std::ranges::min_element(values_, {}, [&](double stop) { return std::abs(stop - value); });
    slider_->setValue(static_cast<int>(nearest - values_.begin()));
    label_->setText(title_.arg(decimal(value)));
    slider_->setAccessibleName(label_->text());
}

} // namespace fcm::ui
