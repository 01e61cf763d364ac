#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/vocabulary.h"

#include <QWidget>

namespace fcm::ui {

/// How a span looks. Each has its own underline or ground, so colour is never the only cue.
enum class Mark : std::uint8_t { condition, drug, other_term, identifier, trait, flagged };

Mark mark_of(const Span& span, const Vocabulary& vocabulary);
QColor text_color(Mark mark);
/// Paints what lies behind and under the words in `box`.
void paint_mark(QPainter& painter, const QRectF& box, Mark mark);

/// Shows each mark on its own name.
class MarkKey : public QWidget {
    Q_OBJECT

public:
    MarkKey();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fcm::ui
