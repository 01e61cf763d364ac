#pragma once

#include "core/masking/sentences.h"
#include "ui/masking/span_style.h"

#include <QTextLayout>

namespace fcm::ui {

/// A note at one level, with where each span stands in it.
struct Pane {
    QString title;
    std::string text;
    std::vector<MaskedRange> ranges;
    bool is_for_approval = false;
};

/// One sentence of one pane, broken into lines. Offsets are bytes of the pane's text, and points are from its corner.
class SentenceLayout {
public:
    /// `pane` and `marks` must outlive it.
    SentenceLayout(const Pane& pane, const Sentence& sentence, std::span<const Mark> marks, const QFont& font,
                   double width);

    [[nodiscard]] double height() const { return height_; }
    /// One for each line that the range touches.
    [[nodiscard]] QList<QRectF> boxes(MaskedRange range) const;
    /// The character under a point, or the nearest.
    [[nodiscard]] std::uint32_t offset_at(const QPointF& point) const;
    void paint(QPainter& painter, const std::optional<MaskedRange>& selection) const;

private:
    /// The cells of a table's row stand side by side, each wrapped in its own column.
    void place_lines(int cells, double width);
    [[nodiscard]] int position(std::uint32_t offset) const;

    const Pane* pane_;
    Sentence sentence_;
    std::span<const Mark> marks_;
    QTextLayout layout_;
    QList<QRectF> lines_;
    double height_ = 0;
};

} // namespace fcm::ui
