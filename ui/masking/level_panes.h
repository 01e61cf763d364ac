#pragma once

#include "ui/masking/sentence_layout.h"

#include <QAbstractScrollArea>

namespace fcm::ui {

struct PanesContent {
    std::vector<Pane> panes; ///< The original first
    std::vector<Span> spans;
    std::vector<Mark> marks;         ///< One for each span
    std::vector<Sentence> sentences; ///< Of the original
    std::vector<bool> folded;        ///< One for each sentence, or none
    QString message;                 ///< Shown when there are no panes
};

/// A note at several levels, side by side. Each sentence starts at the same height in all, and they scroll as one.
class LevelPanes : public QAbstractScrollArea {
    Q_OBJECT

public:
    LevelPanes();

    void set_content(PanesContent content, bool keeps_place);
    [[nodiscard]] const PanesContent& content() const { return content_; }
    /// In bytes of the original. It scrolls into view, and unfolds its sentence.
    void set_selection(const std::optional<MaskedRange>& selection);
    /// Where the selection is drawn in a pane, in the viewport; empty if nowhere.
    [[nodiscard]] QRectF selection_box(std::size_t pane);

Q_SIGNALS:
    /// Bytes of the original, under the mouse where it was pressed and where it is now.
    void pointed(std::uint32_t from, std::uint32_t to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    using Row = std::vector<std::unique_ptr<SentenceLayout>>;

    [[nodiscard]] QRectF card(std::size_t pane) const;
    [[nodiscard]] QPointF origin(std::size_t row, std::size_t pane) const;
    [[nodiscard]] bool is_folded(std::size_t row) const { return row < content_.folded.size() && content_.folded[row]; }
    [[nodiscard]] std::size_t row_at(double y) const;
    [[nodiscard]] std::size_t row_of(std::uint32_t offset) const;
    [[nodiscard]] std::optional<MaskedRange> selection_in(std::size_t pane) const;
    [[nodiscard]] std::optional<std::uint32_t> offset_at(const QPointF& point);
    const Row& laid_out(std::size_t row);
    void start_layout();
    void stack_rows();
    void paint_row(QPainter& painter, std::size_t row);

    PanesContent content_;
    std::optional<MaskedRange> selection_;
    std::optional<std::uint32_t> pressed_;
    /// Rows are laid out as they come into view. Until then their height is an estimate.
    std::map<std::size_t, Row> rows_;
    std::vector<double> heights_;
    std::vector<double> tops_{0};
};

} // namespace fcm::ui
