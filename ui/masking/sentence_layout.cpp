#include "ui/masking/sentence_layout.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

constexpr double line_gap = 5;

} // namespace

SentenceLayout::SentenceLayout(const Pane& pane, const Sentence& sentence, std::span<const Mark> marks,
                               const QFont& font, double width)
    : pane_(&pane), sentence_(sentence), marks_(marks) {
    QString text = qt(sentence.in(pane.text));
    std::ranges::replace_if(text, [](QChar c) { return c.unicode() < u' '; }, u' ');
    layout_.setText(text);
    layout_.setFont(font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout_.setTextOption(option);
    QList<QTextLayout::FormatRange> formats;
    for (std::size_t span = sentence.first_span; span < sentence.end_span; ++span) {
        const auto [begin, end] = pane.ranges[span];
        QTextCharFormat format;
        format.setForeground(text_color(marks[span]));
        // A category's token is long, and reads better whole.
        if (pane.text[begin] == '[' && pane.text.substr(begin, end - begin).contains('_')) {
            format.setProperty(QTextFormat::FontPixelSize, font.pixelSize() - 2);
        }
        formats.push_back({position(begin), position(end) - position(begin), format});
    }
    layout_.setFormats(formats);
    layout_.beginLayout();
    const QFontMetricsF metrics(font);
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height_ + metrics.ascent() - line.ascent()});
        height_ += metrics.height() + line_gap;
    }
    layout_.endLayout();
}

int SentenceLayout::position(std::uint32_t offset) const {
    const auto before = sentence_.in(pane_->text).substr(0, std::max(offset, sentence_.begin) - sentence_.begin);
    return static_cast<int>(qt(before).size());
}

QList<QRectF> SentenceLayout::boxes(MaskedRange range) const {
    QList<QRectF> boxes;
    const int begin = position(range.begin);
    const int end = position(range.end);
    const double pitch = height_ / std::max(layout_.lineCount(), 1);
    for (int index = 0; index < layout_.lineCount(); ++index) {
        const QTextLine line = layout_.lineAt(index);
        const int from = std::max(begin, line.textStart());
        const int to = std::min(end, line.textStart() + line.textLength());
        if (from < to) {
            const double right = std::min(line.cursorToX(to), line.naturalTextWidth());
            boxes << QRectF(QPointF(line.cursorToX(from) - 1, index * pitch),
                            QPointF(right + 1, ((index + 1) * pitch) - line_gap));
        }
    }
    return boxes;
}

std::uint32_t SentenceLayout::offset_at(const QPointF& point) const {
    const int count = layout_.lineCount();
    const QTextLine line = layout_.lineAt(std::clamp(static_cast<int>(point.y() / height_ * count), 0, count - 1));
    return sentence_.begin +
           layout_.text().left(line.xToCursor(point.x(), QTextLine::CursorOnCharacter)).toUtf8().size();
}

void SentenceLayout::paint(QPainter& painter, const std::optional<MaskedRange>& selection) const {
    for (std::size_t span = sentence_.first_span; span < sentence_.end_span; ++span) {
        for (const QRectF& box : boxes(pane_->ranges[span])) {
            paint_mark(painter, box, marks_[span]);
        }
    }
    if (selection) {
        painter.setPen(QPen(colors().accent, 2));
        painter.setBrush(Qt::NoBrush);
        for (const QRectF& box : boxes(*selection)) {
            painter.drawRoundedRect(box.adjusted(-1.5, -1.5, 1.5, 1.5), 4, 4);
        }
    }
    painter.setPen(colors().text);
    layout_.draw(&painter, {});
}

} // namespace fcm::ui
