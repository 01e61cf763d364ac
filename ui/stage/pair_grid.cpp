#include "ui/stage/pair_grid.h"

#include "ui/shared/theme.h"

#include <QPainter>

namespace fcm::ui {
namespace {

constexpr int pairs = 100;
constexpr int columns = 10;

} // namespace

PairGrid::PairGrid() {
    setAccessibleName(tr("A hundred pairs of patients"));
    setMinimumHeight(160);
}

int PairGrid::wrong_pairs(double auroc) { return static_cast<int>(std::lround((1 - auroc) * pairs)); }

void PairGrid::set_auroc(double auroc) {
    wrong_ = wrong_pairs(auroc);
    setAccessibleDescription(tr("%1 are ranked wrongly").arg(*wrong_));
    update();
}

void PairGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double step = std::min(width(), height()) / double{columns};
    const double radius = 0.3 * step;
    const QPointF first((width() - (step * (columns - 1))) / 2, step / 2);
    for (int pair = 0; wrong_ && pair < pairs; ++pair) {
        const auto [row, column] = std::div(pair, columns);
        const QPointF at = first + QPointF(column * step, row * step);
        if (pair < *wrong_) {
            painter.setPen(QPen(colors().danger, 0.12 * step, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(at - QPointF(radius, radius), at + QPointF(radius, radius));
            painter.drawLine(at - QPointF(radius, -radius), at + QPointF(radius, -radius));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(colors().card, colors().accent, 0.55));
            painter.drawEllipse(at, radius, radius);
        }
    }
}

} // namespace fcm::ui
