#include "ui/stage/world_map.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "ui/shared/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace fcm::ui {
namespace {

constexpr QRectF shown_degrees(-128, 4, 292, 70);
constexpr double dot_degrees = 1.75;
/// As a map of middle latitudes is stretched.
constexpr double north_stretch = 1.4;
constexpr QPointF hub_degrees(4, 66);

QList<QPointF> read_land() {
    QList<QPolygonF> coasts;
    for_each_line(read_file(":/theme/coasts.tsv"), TableHeader::present, [&](const TableLine& line) {
        QPolygonF& coast = coasts.emplace_back();
        for (const auto point : split(line[1], ' ')) {
            const auto degrees = split(point, ',');
            coast << QPointF(QByteArrayView(degrees[0]).toDouble(), QByteArrayView(degrees[1]).toDouble());
        }
    });
    QList<QPointF> land;
    for (int row = 0; row * dot_degrees / north_stretch < shown_degrees.height(); ++row) {
        for (int column = 0; column * dot_degrees < shown_degrees.width(); ++column) {
            const QPointF dot =
                shown_degrees.topLeft() + QPointF(column * dot_degrees, row * dot_degrees / north_stretch);
            if (std::ranges::any_of(
                    coasts, [&](const QPolygonF& coast) { return coast.containsPoint(dot, Qt::OddEvenFill); })) {
                land << dot;
            }
        }
    }
    return land;
}

QPainterPath route(const QPointF& hub, const QPointF& site) {
    QPainterPath path(hub);
    path.quadTo((hub.x() + site.x()) / 2, hub.y() - (std::abs(hub.x() - site.x()) / 12), site.x(), site.y());
    return path;
}

} // namespace

WorldMap::WorldMap() : land_(read_land()) {
    setObjectName("world_map");
    setAccessibleName(tr("Map of the hospitals"));
    setMinimumHeight(220);
}

void WorldMap::set_places(QList<Place> places) {
    places_ = std::move(places);
    QStringList spoken;
    for (const Place& place : std::as_const(places_)) {
        spoken << place.name + ' ' + place.detail;
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

void WorldMap::show_moment(std::span<const SiteUpdate> updates, double seconds) {
    messages_.clear();
    for (const SiteUpdate& each : updates) {
        if (each.asked_at <= seconds && seconds < each.arrived_at && each.site < places_.size()) {
            messages_.emplace_back(each.site, 2 * (seconds - each.asked_at) / (each.arrived_at - each.asked_at));
        }
    }
    update();
}

QTransform WorldMap::projection() const {
    const double scale = std::min(width() / shown_degrees.width(), height() / (shown_degrees.height() * north_stretch));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, -scale * north_stretch)
        .translate(-shown_degrees.center().x(), -shown_degrees.center().y());
}

void WorldMap::paint_place(QPainter& painter, const Place& place, const QColor& color) const {
    const QPointF at = projection().map(place.degrees);
    QFont name_font = font();
    name_font.setPixelSize(17);
    name_font.setWeight(QFont::DemiBold);
    const double text_width = std::max(QFontMetricsF(name_font).horizontalAdvance(place.name),
                                       QFontMetricsF(font()).horizontalAdvance(place.detail));
    QRectF card(0, at.y() + 16, text_width + 24, 52);
    card.moveLeft(std::max(0.0, std::min(at.x() - (card.width() / 2), width() - card.width() - 1)));
    painter.setPen(colors().border);
    painter.setBrush(colors().card);
    painter.drawRoundedRect(card, 8, 8);
    painter.setPen(colors().text);
    painter.setFont(name_font);
    painter.drawText(card.adjusted(0, 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop, place.name);
    painter.setPen(colors().muted);
    painter.setFont(font());
    painter.drawText(card.adjusted(0, 0, 0, -5), Qt::AlignHCenter | Qt::AlignBottom, place.detail);
    painter.setPen(QPen(colors().card, 3));
    painter.setBrush(color);
    painter.drawEllipse(at, 9, 9);
}

void WorldMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform to_screen = projection();
    painter.setPen(QPen(blend(colors().border, colors().muted, 0.25), 0.6 * dot_degrees * to_screen.m11(),
                        Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(to_screen.map(QPolygonF(land_)));

    const QPointF hub = to_screen.map(hub_degrees);
    const auto route_of = [&](qsizetype site) { return route(hub, to_screen.map(places_[site].degrees)); };
    for (qsizetype site = 0; site < places_.size(); ++site) {
        painter.strokePath(route_of(site), QPen(colors().series.at(site), 2, Qt::DashLine));
        paint_place(painter, places_[site], colors().series.at(site));
    }
    // The model goes out as a ring, and a noised update comes back filled.
    for (const auto& [site, way] : messages_) {
        painter.setPen(QPen(colors().series.at(site), 3));
        painter.setBrush(way < 1 ? colors().card : colors().series.at(site));
        painter.drawEllipse(route_of(site).pointAtPercent(1 - std::abs(1 - way)), 8, 8);
    }
    const QRectF box(hub - QPointF(30, 14), QSizeF(60, 28));
    painter.setPen(QPen(colors().text, 1.5));
    painter.setBrush(colors().card);
    painter.drawRoundedRect(box, 14, 14);
    painter.setFont(font());
    painter.drawText(box, Qt::AlignCenter, tr("Hub"));
}

} // namespace fcm::ui
