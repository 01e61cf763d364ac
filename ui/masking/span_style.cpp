#include "ui/masking/span_style.h"

#include "ui/shared/theme.h"

namespace fcm::ui {
namespace {

Mark mark_of_term(Group group) {
    if (group == Group::condition) {
        return Mark::condition;
    }
    return group == Group::drug ? Mark::drug : Mark::other_term;
}

double ground_strength(Mark mark) {
    if (mark == Mark::identifier) {
        return 0.88;
    }
    return mark == Mark::flagged ? 0 : 0.14;
}

} // namespace

Mark mark_of(const Span& span, const Vocabulary& vocabulary) {
    switch (span.kind) {
    case SpanKind::term:
        return mark_of_term(vocabulary.group(span.concept_index));
    case SpanKind::identifier:
        return Mark::identifier;
    case SpanKind::trait:
        return Mark::trait;
    default:
        return Mark::flagged;
    }
}

QColor text_color(Mark mark) { return mark == Mark::identifier ? colors().card : colors().text; }

void paint_mark(QPainter& painter, const QRectF& box, Mark mark) {
    const Colors& c = colors();
    const QColor color =
        std::array{c.series[1], c.series[2], c.series[5], c.text, c.series[3], c.danger}.at(std::to_underlying(mark));
    painter.setPen(mark == Mark::trait ? QPen(color) : Qt::NoPen);
    painter.setBrush(blend(c.card, color, ground_strength(mark)));
    painter.drawRoundedRect(box, 3, 3);
    const double y = box.bottom() - 0.5;
    if (mark == Mark::flagged) {
        QPolygonF wave;
        for (int step = 0; box.left() + (2.5 * step) <= box.right(); ++step) {
            wave << QPointF(box.left() + (2.5 * step), y + (step % 2 == 0 ? 1 : -1.2));
        }
        painter.setPen(QPen(color, 1.3));
        painter.drawPolyline(wave);
    } else if (mark <= Mark::other_term) {
        painter.setPen(QPen(color, 1.5,
                            std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(std::to_underlying(mark)),
                            Qt::FlatCap));
        painter.drawLine(QPointF(box.left() + 1, y), QPointF(box.right() - 1, y));
    }
}

MarkKey::MarkKey() {
    setAccessibleName(tr("Key"));
    setMinimumSize(200, 72);
}

void MarkKey::paintEvent(QPaintEvent* /*event*/) {
    const QStringList names{tr("condition"),  tr("drug"),           tr("other term"),
                            tr("identifier"), tr("telling detail"), tr("unknown word: check it")};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF corner(1, 2);
    for (const auto [index, name] : std::views::enumerate(names)) {
        const QSizeF size(fontMetrics().horizontalAdvance(name) + 6, fontMetrics().height());
        if (corner.x() + size.width() > width()) {
            corner = {1, corner.y() + size.height() + 7};
        }
        paint_mark(painter, {corner, size}, static_cast<Mark>(index));
        painter.setPen(text_color(static_cast<Mark>(index)));
        painter.drawText(QRectF(corner, size), Qt::AlignCenter, name);
        corner.rx() += size.width() + 6;
    }
}

} // namespace fcm::ui
