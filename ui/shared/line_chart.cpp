#include "ui/shared/line_chart.h"

#include "ui/shared/language.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QToolTip>

namespace fcm::ui {
namespace {

/// 1, 2, 5 or 10, for a step between 1 and 10.
int round_step(double step) {
    if (step > 6) {
        return 10;
    }
    if (step > 3) {
        return 5;
    }
    return step > 1.5 ? 2 : 1;
}

QValueAxis* make_axis(const ChartAxis& wanted, const QList<double>& values, const QFont& font) {
    auto [low, high] = std::pair(wanted.low, wanted.high);
    if (!values.isEmpty()) {
        const auto [least, most] = std::ranges::minmax(values);
        const double margin = std::max((most - least) / 6, std::abs(most) / 1000);
        std::tie(low, high) = low == high ? std::pair(least - margin, most + margin)
                                          : std::pair(std::min(low, least), std::max(high, most));
    }
    high = high > low ? high : low + 1;
    QValueAxis* axis = nullptr;
    if (wanted.ticks.isEmpty()) {
        const double magnitude = std::pow(10, std::floor(std::log10((high - low) / 5)));
        const double step = (high - low) / 5 / magnitude;
        axis = new QValueAxis;
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(magnitude * round_step(step));
        axis->setLabelFormat("%.6g");
    } else {
        auto* named = new QCategoryAxis;
        named->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        named->setStartValue(low - 1);
        for (const auto& [value, name] : wanted.ticks) {
            named->append(name.toHtmlEscaped(), value);
        }
        axis = named;
    }
    axis->setRange(low, high);
    axis->setTruncateLabels(false);
    axis->setTitleText(wanted.title.toHtmlEscaped());
    axis->setTitleFont(font);
    axis->setLabelsFont(font);
    axis->setTitleBrush(colors().muted);
    axis->setLabelsColor(colors().muted);
    axis->setGridLineColor(colors().border);
    axis->setLineVisible(false);
    return axis;
}

QColor color_of(const ChartLine& line) { return colors().series.at(line.color % colors().series.size()); }

QAreaSeries* make_band(const ChartLine& line) {
    auto* band = new QAreaSeries;
    auto* lower = new QLineSeries(band);
    auto* upper = new QLineSeries(band);
    for (const ChartPoint& point : line.points) {
        lower->append(point.x, point.interval ? point.interval->first : point.y);
        upper->append(point.x, point.interval ? point.interval->second : point.y);
    }
    band->setLowerSeries(lower);
    band->setUpperSeries(upper);
    QColor shade = color_of(line);
    shade.setAlphaF(0.13F);
    band->setBrush(shade);
    band->setPen(Qt::NoPen);
    return band;
}

QLineSeries* make_series(const ChartLine& line) {
    auto* series = new QLineSeries;
    series->setName(line.name.toHtmlEscaped());
    for (const ChartPoint& point : line.points) {
        series->append(point.x, point.y);
    }
    const bool is_scatter = line.style == Qt::NoPen;
    series->setPen(
        QPen(color_of(line), line.width, is_scatter ? Qt::SolidLine : line.style, Qt::RoundCap, Qt::RoundJoin));
    series->setPointsVisible(line.shows_points || is_scatter);
    series->setMarkerSize(is_scatter ? 4 : 2.5);
    if (is_scatter && line.points.size() == 1) {
        series->setPointLabelsFormat(line.points.front().name);
        series->setPointLabelsColor(colors().text);
        series->setPointLabelsClipping(false);
        series->setPointLabelsVisible(true);
    }
    return series;
}

} // namespace

LineChart::LineChart(const QString& name, const QString& accessible_name)
    : view_(new QChartView), delay_(new QTimer(this)) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setMinimumHeight(160);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(view_);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->viewport()->installEventFilter(this);
    view_->chart()->setLocalizeNumbers(true);
    view_->chart()->setBackgroundVisible(false);
    view_->chart()->setMargins({0, 0, 8, 0});
    view_->chart()->layout()->setContentsMargins(0, 0, 0, 0);
    view_->chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    view_->chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    delay_->setSingleShot(true);
    delay_->setInterval(40);
    connect(delay_, &QTimer::timeout, this, &LineChart::rebuild);
}

void LineChart::set_content(ChartContent content) {
    content_ = std::move(content);
    if (!delay_->isActive()) {
        delay_->start();
    }
}

void LineChart::rebuild() {
    QChart* chart = view_->chart();
    chart->removeAllSeries();
    for (QAbstractAxis* axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
    QList<double> xs;
    QList<double> ys;
    for (const ChartLine& line : std::as_const(content_.lines)) {
        for (const ChartPoint& point : line.points) {
            xs << point.x;
            ys << point.y;
        }
    }
    QFont small = font();
    small.setPixelSize(12);
    QValueAxis* x = make_axis(content_.x, xs, small);
    QValueAxis* y = make_axis(content_.y, ys, small);
    x->setGridLineVisible(false);
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
        chart->legend()->markers(series).front()->setVisible(!series->name().isEmpty());
    };
    for (const ChartLine& line : std::as_const(content_.lines)) {
        if (std::ranges::any_of(line.points, [](const ChartPoint& point) { return point.interval.has_value(); })) {
            add(make_band(line));
        }
        add(make_series(line));
    }
    chart->legend()->setVisible(
        std::ranges::any_of(content_.lines, [](const ChartLine& line) { return !line.name.isEmpty(); }));
    chart->legend()->setFont(small);
    chart->legend()->setLabelColor(colors().text);
    small.setWeight(QFont::DemiBold);
    chart->setTitle(content_.title.toHtmlEscaped());
    chart->setTitleFont(small);
    chart->setTitleBrush(colors().muted);
    view_->setBackgroundBrush(colors().card);
}

QList<QStringList> LineChart::rows() const {
    QList<QStringList> rows{{tr("Series"), content_.x.title, content_.y.title, tr("Low"), tr("High")}};
    for (const ChartLine& line : content_.lines) {
        for (const auto& [x, y, interval, name] : line.points) {
            const auto tick = std::ranges::find(content_.x.ticks, x, &std::pair<double, QString>::first);
            rows << QStringList{line.name.isEmpty() ? name : line.name,
                                tick != content_.x.ticks.end() ? tick->second : QString::number(x), QString::number(y),
                                interval ? QString::number(interval->first) : "",
                                interval ? QString::number(interval->second) : ""};
        }
    }
    return rows;
}

QString LineChart::hover_text(const QPoint& position) const {
    const auto table = rows();
    double nearest = 40;
    QString text;
    qsizetype row = 0;
    for (const ChartLine& line : content_.lines) {
        for (const ChartPoint& point : line.points) {
            const QStringList& cells = table[++row];
            const double distance = QLineF(view_->chart()->mapToPosition({point.x, point.y}), position).length();
            if (distance < nearest) {
                nearest = distance;
                text = QString("%1\n%2: %3\n%4: %5")
                           .arg(point.name.isEmpty() ? line.name : point.name, content_.x.title,
                                decimal(cells[1].toStdString()), content_.y.title, QLocale().toString(point.y, 'g', 4))
                           .trimmed();
                text += point.interval ? QString(" (%L1–%L2)")
                                             .arg(point.interval->first, 0, 'g', 3)
                                             .arg(point.interval->second, 0, 'g', 3)
                                       : "";
            }
        }
    }
    return text;
}

void LineChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        delay_->start();
    }
}

bool LineChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const auto* move = static_cast<QMouseEvent*>(event);
        const auto text = hover_text(move->pos());
        QToolTip::showText(move->globalPosition().toPoint(), text.isEmpty() ? text : plain_tooltip(text), this);
    }
    return event->type() == QEvent::ToolTip;
}

} // namespace fcm::ui
