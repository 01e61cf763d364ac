#include "ui/hospitals/heatmap.h"

#include "ui/shared/language.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QToolTip>

namespace fcm::ui {
namespace {

constexpr int gap = 6;
constexpr int scale_width = 44;

/// Blue against orange, which colour-blind readers tell apart.
QColor color_of(double r) { return blend(colors().window, r >= 0 ? QColor(0x2559d6) : QColor(0xc2620f), std::abs(r)); }

/// Outlined with the pen that the painter has.
void paint_cell(QPainter& painter, const QRectF& cell, const std::optional<double>& r) {
    painter.setBrush(r ? QBrush(color_of(*r)) : QBrush(colors().control, Qt::BDiagPattern));
    painter.drawRoundedRect(cell, 2, 2);
    if (r && cell.width() >= 17) {
        painter.setPen(std::abs(*r) > 0.68 ? QColor(Qt::white) : colors().text);
        painter.drawText(cell, Qt::AlignCenter,
                         QString::number(*r, 'f', cell.width() < 30 ? 1 : 2)
                             .replace("0.", ".")
                             .replace("-.0", cell.width() < 30 ? ".0" : "-.0")
                             .replace('.', QLocale().decimalPoint()));
    }
}

} // namespace

Heatmap::Heatmap() {
    setObjectName("heatmap");
    setAccessibleName(tr("Correlation of the context features"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(320, 300);
}

QFont Heatmap::label_font() const {
    QFont small = font();
    small.setPixelSize(11);
    return small;
}

void Heatmap::set_correlation(Correlation correlation) {
    correlation_ = std::move(correlation);
    labels_.clear();
    label_width_ = 0;
    for (const auto feature : correlation_.features) {
        labels_ << from_core(context_features()[feature].label);
        label_width_ = std::max(label_width_, QFontMetrics(label_font()).horizontalAdvance(labels_.back()) + gap);
    }
    update();
}

QRectF Heatmap::cell_rect(int row, int column) const {
    const double across = static_cast<double>(width() - label_width_ - scale_width) / std::max(count(), 1);
    const double down = (height() - (label_width_ * 0.66) - (2 * gap)) / std::max(count(), 1);
    return {label_width_ + (column * across), row * down, across, down};
}

void Heatmap::paintEvent(QPaintEvent* /*event*/) {
    if (count() == 0) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont figures = font();
    figures.setPixelSize(cell_rect(0, 0).width() < 30 ? 9 : 11);
    for (int row = 0; row < count(); ++row) {
        painter.setFont(figures);
        for (int column = 0; column < count(); ++column) {
            const QRectF cell = cell_rect(row, column).adjusted(0.5, 0.5, -0.5, -0.5);
            painter.setPen(current_ == QPoint(column, row) ? QPen(colors().text, 1.5) : Qt::NoPen);
            paint_cell(painter, cell, correlation_.matrix[row][column]);
        }
        painter.setFont(label_font());
        painter.setPen(current_.y() == row ? colors().text : colors().muted);
        painter.drawText(QRectF(0, cell_rect(row, 0).top(), label_width_ - gap, cell_rect(row, 0).height()),
                         Qt::AlignRight | Qt::AlignVCenter, labels_[row]);
        painter.save();
        painter.setPen(current_.x() == row ? colors().text : colors().muted);
        painter.translate(cell_rect(count(), row).center().x() + 2, cell_rect(count(), row).top() + gap);
        painter.rotate(-40);
        painter.drawText(QRectF(-label_width_, -8, label_width_, 16), Qt::AlignRight | Qt::AlignVCenter, labels_[row]);
        painter.restore();
    }
    const QRectF scale(width() - scale_width + 12, 6, 10, cell_rect(count(), 0).top() - 12);
    QLinearGradient gradient(scale.topLeft(), scale.bottomLeft());
    painter.setPen(colors().muted);
    for (const int r : {1, 0, -1}) {
        gradient.setColorAt((1 - r) / 2.0, color_of(r));
        painter.drawText(QPointF(scale.right() + 4, scale.top() + (scale.height() * (1 - r) / 2) + 4),
                         QString::number(r));
    }
    painter.fillRect(scale, gradient);
}

QString Heatmap::describe_cell() const {
    const auto& r = correlation_.matrix[current_.y()][current_.x()];
    const auto reason = std::max(correlation_.undefined[current_.y()], correlation_.undefined[current_.x()]);
    return tr("%1 and %2\n%3")
        .arg(labels_[current_.y()], labels_[current_.x()],
             r ? QString("r = %1").arg(decimal(*r, 2)) : from_core(describe(reason)));
}

void Heatmap::mouseMoveEvent(QMouseEvent* event) {
    const QRectF first = cell_rect(0, 0);
    const QPoint cell(qFloor((event->position().x() - first.left()) / first.width()),
                      qFloor(event->position().y() / first.height()));
    const bool is_inside = QRect(0, 0, count(), count()).contains(cell);
    current_ = is_inside ? cell : QPoint(-1, -1);
    QToolTip::showText(event->globalPosition().toPoint(), is_inside ? plain_tooltip(describe_cell()) : "", this);
    update();
}

void Heatmap::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    activate();
}

void Heatmap::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (moves.contains(event->key()) && count() > 0) {
        const QPoint moved = current_ + moves[event->key()];
        current_ = {std::clamp(moved.x(), 0, count() - 1), std::clamp(moved.y(), 0, count() - 1)};
        setAccessibleDescription(describe_cell());
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) {
        activate();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Heatmap::activate() {
    if (current_.x() >= 0 && current_.x() < count()) {
        Q_EMIT activated(correlation_.features[current_.y()], correlation_.features[current_.x()]);
    }
}

QList<QStringList> Heatmap::rows() const {
    QList<QStringList> rows{QStringList{tr("Feature")} + labels_};
    for (const auto& [label, values] : std::views::zip(labels_, correlation_.matrix)) {
        rows << QStringList{label};
        for (const auto& r : values) {
            rows.back() << (r ? QString::number(*r, 'f', 4) : "");
        }
    }
    return rows;
}

} // namespace fcm::ui
