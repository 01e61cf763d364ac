#include "ui/masking/sentence_layout.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QRegularExpression>

namespace fcm::ui {
namespace {

constexpr double line_gap = 5;
constexpr double cell_gap = 8;

/// In a row of a table, puts a line separator before each cell but the first. Returns the number of cells.
int part_cells(QString& row) {
    constexpr int most_cells = 8;
    static const QRegularExpression gap(R"(\t|(?<=\|) |(?<=[^.?!\s]) {2,})");
    QList<qsizetype> ends;
    for (const auto& match : gap.globalMatch(row)) {
        ends << match.capturedEnd() - 1;
    }
    // Two spaces, once, are a slip of the hand.
    if (ends.size() >= most_cells || (ends.size() < 2 && !row.contains(u'\t') && !row.contains(u"   "))) {
        return 1;
    }
    for (const qsizetype end : std::as_const(ends)) {
        row[end] = QChar::LineSeparator;
    }
    return static_cast<int>(ends.size()) + 1;
}

} // namespace

SentenceLayout::SentenceLayout(const Pane& pane, const Sentence& sentence, std::span<const Mark> marks,
                               const QFont& font, double width)
    : pane_(&pane), sentence_(sentence), marks_(marks) {
    QString text = qt(sentence.in(pane.text));
    text.replace(QChar::LineSeparator, u' ');
    const int cells = part_cells(text);
    std::ranges::replace_if(text, [](QChar c) { return c.unicode() < u' '; }, u' ');
    layout_.setText(text);
    QFont spaced = font;
    spaced.setWordSpacing(2); // So that the marks on two words in a row stay apart
    layout_.setFont(spaced);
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
    place_lines(cells, width);
}

void SentenceLayout::place_lines(int cells, double width) {
    const QFontMetricsF metrics(layout_.font());
    // The first column holds the names, and so gets twice the room.
    const double share = width / (cells + 1);
    QRectF box(0, 0, 2 * share, metrics.height());
    layout_.beginLayout();
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
        if (line.textStart() > 0 && layout_.text()[line.textStart() - 1] == QChar::LineSeparator) {
            box = {box.right(), 0, share, box.height()};
        }
        line.setLineWidth(box.width() - (box.right() < width - 1 ? cell_gap : 0));
        line.setPosition({box.left(), box.top() + metrics.ascent() - line.ascent()});
        lines_ << box;
        box.translate(0, box.height() + line_gap);
        height_ = std::max(height_, box.top());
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
    for (int index = 0; index < layout_.lineCount(); ++index) {
        const QTextLine line = layout_.lineAt(index);
        const int from = std::max(begin, line.textStart());
        const int to = std::min(end, line.textStart() + line.textLength());
        if (from < to) {
            const double right = std::min(line.cursorToX(to), line.x() + line.naturalTextWidth());
            boxes << QRectF(QPointF(line.cursorToX(from) - 0.5, lines_[index].top()),
                            QPointF(right + 0.5, lines_[index].bottom()));
        }
    }
    return boxes;
}

std::uint32_t SentenceLayout::offset_at(const QPointF& point) const {
    const auto nearest = std::ranges::min_element(lines_, {}, [&](const QRectF& box) {
        return std::pair(std::max({box.left() - point.x(), point.x() - box.right(), 0.0}),
                         std::abs(box.center().y() - point.y()));
    });
    const int cursor =
        layout_.lineAt(static_cast<int>(nearest - lines_.begin())).xToCursor(point.x(), QTextLine::CursorOnCharacter);
    return sentence_.begin + qt(sentence_.in(pane_->text)).left(cursor).toUtf8().size();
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
