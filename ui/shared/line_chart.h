#pragma once

#include <QWidget>

class QChartView;

namespace fcm::ui {

struct ChartPoint {
    double x = 0;
    double y = 0;
    std::optional<std::pair<double, double>> interval;
    QString name; ///< Shown on hover, and beside a point that has no line
};

struct ChartLine {
    QString name;  ///< Empty to leave it out of the legend
    int color = 0; ///< Of Colors::series
    Qt::PenStyle style = Qt::SolidLine;
    double width = 2.2;
    bool shows_points = false;
    QList<ChartPoint> points;
};

struct ChartAxis {
    QString title;
    /// The axis grows to take in every point. If they are equal, it fits the points alone.
    double low = 0;
    double high = 0;
    /// Named ticks, in rising order, in place of numbers.
    QList<std::pair<double, QString>> ticks;
};

struct ChartContent {
    QString title;
    ChartAxis x;
    ChartAxis y;
    QList<ChartLine> lines;
};

/// Lines with intervals and hover values, drawn by Qt Charts.
class LineChart : public QWidget {
    Q_OBJECT

public:
    LineChart(const QString& name, const QString& accessible_name);

    /// Cheap to call often: drawing is put off for a moment.
    void set_content(ChartContent content);
    [[nodiscard]] const ChartContent& content() const { return content_; }
    /// For save_figure.
    [[nodiscard]] QList<QStringList> rows() const;
    [[nodiscard]] QString hover_text(const QPoint& position) const;

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();

    QChartView* view_;
    QTimer* delay_;
    ChartContent content_;
};

} // namespace fcm::ui
