#pragma once

#include "core/context/correlation.h"

#include <QWidget>

namespace fcm::ui {

/// A correlation matrix, with a cell that the mouse or the arrow keys choose.
class Heatmap : public QWidget {
    Q_OBJECT

public:
    Heatmap();

    void set_correlation(Correlation correlation);
    /// For save_figure.
    [[nodiscard]] QList<QStringList> rows() const;
    [[nodiscard]] QRectF cell_rect(int row, int column) const;

Q_SIGNALS:
    /// Positions in context_features().
    void activated(std::size_t y_feature, std::size_t x_feature);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int count() const { return static_cast<int>(labels_.size()); }
    [[nodiscard]] QFont label_font() const;
    [[nodiscard]] QString describe_cell() const;
    void activate();

    Correlation correlation_;
    QStringList labels_;
    int label_width_ = 0;
    QPoint current_{-1, -1}; ///< x is the column
};

} // namespace fcm::ui
